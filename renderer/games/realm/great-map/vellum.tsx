import type { JSX } from "preact";
import type { Vector } from "#core/vector";
import type { ArchivedMap } from "#games/realm/archive/archived-map";
import type { RegionId } from "#games/realm/content/regions";
import type { Scenery } from "#games/realm/view/types";
import { A2 } from "#stage/print/paper";
import { Tip, Tooltip, classes, formatClock, formatNumber } from "#ui";
import ui from "#ui/styles/utilities.module.css";
import { BeingDrawn } from "../archives/being-drawn";
import { MapPicture } from "../archives/map-picture";
import { t } from "../text";
import {
  FORD_STOP,
  INSET,
  NAME_SPOTS,
  STOPS,
  type Standing,
  type Stop,
  isFinished,
  nextStop,
} from "./journey";
import { Sketch } from "./pictures";
import styles from "./vellum.module.css";

interface VellumProps {
  standing: Standing;
  print: string | null | undefined;
  /** Null while the Archives are being read. */
  maps: readonly ArchivedMap[] | null;
  /** The land that is chosen, and its region. */
  sketch: Scenery | undefined;
  region: RegionId;
  onOpen: (map: ArchivedMap) => void;
}

const share = (part: number, whole: number): string => `${(100 * part) / whole}%`;
const placed = ({ x, y }: Vector): Record<"left" | "top", string> => ({
  left: share(x, A2.width),
  top: share(y, A2.height),
});

function mapAt(stop: Stop, maps: readonly ArchivedMap[]): ArchivedMap | undefined {
  return maps.find(({ run, errand }) =>
    errand === "ford" ? stop === FORD_STOP : stop !== FORD_STOP && run === stop.run,
  );
}

function nameOf(stop: Stop): string {
  if (stop === FORD_STOP) return t("ford.name");
  return t("greatMap.stop.name", { run: stop.run, region: t(`content.regions.${stop.region}.name`) });
}

function Numeral({ stop }: { stop: Stop }): JSX.Element {
  return <b class={styles.numeral}>{formatNumber(stop.run)}</b>;
}

function Finished({
  stop,
  map,
  onOpen,
}: { stop: Stop; map: ArchivedMap } & Pick<VellumProps, "onOpen">): JSX.Element {
  const tip = (
    <Tip title={nameOf(stop)}>
      <p>
        {t(`content.errands.${map.errand}.name`)} <span class={ui.count}>{formatClock(map.seconds)}</span>
      </p>
      <p class={ui.soft}>{t("greatMap.stop.open")}</p>
    </Tip>
  );
  return (
    <Tooltip content={tip}>
      <button
        type="button"
        class={classes(styles.stop, styles.inset)}
        style={placed(stop)}
        aria-label={nameOf(stop)}
        onClick={() => onOpen(map)}
      >
        <MapPicture map={map} />
        {stop !== FORD_STOP && <Numeral stop={stop} />}
      </button>
    </Tooltip>
  );
}

function Unkept({ stop }: { stop: Stop }): JSX.Element {
  return (
    <Tooltip content={<Tip title={nameOf(stop)}>{t("greatMap.stop.unkept")}</Tip>} placement="bottom" isTerm>
      <span class={styles.stop} style={placed(stop)} role="img" tabIndex={0} aria-label={nameOf(stop)}>
        <Numeral stop={stop} />
      </span>
    </Tooltip>
  );
}

function describe(standing: Standing): string {
  const next = nextStop(standing);
  return t(`greatMap.print.${next === null ? "whole" : next === FORD_STOP ? "lastHole" : "scraped"}`);
}

/** The print of the kingdom, with a place on it for each run. */
export function Vellum({ standing, print, maps, sketch, region, onOpen }: VellumProps): JSX.Element {
  const next = nextStop(standing);
  const flag = <span class={styles.flag}>{t("greatMap.stop.next")}</span>;
  const draw = (stop: Stop): JSX.Element | null => {
    if (isFinished(stop, standing)) {
      const map = maps && mapAt(stop, maps);
      if (map) return <Finished key={stop.run} {...{ stop, map, onOpen }} />;
      return maps && <Unkept key={stop.run} stop={stop} />;
    }
    const isFord = stop === FORD_STOP;
    if (isFord && stop !== next) return null;
    const look =
      stop !== next ? styles.blank : isFord ? styles.hole : classes(styles.inset, styles.pencilled);
    return (
      <span key={stop.run} class={classes(styles.stop, look)} style={placed(stop)} aria-hidden="true">
        {stop === next && !isFord && <Sketch scenery={sketch} />}
        {stop === next ? flag : <Numeral stop={stop} />}
      </span>
    );
  };
  const sizes = {
    "--inset-width": share(INSET.width, A2.width),
    "--inset-height": share(INSET.height, A2.height),
  };
  return (
    <div class={styles.table}>
      <div class={styles.vellum} style={sizes} data-part="vellum">
        {print && <img class={styles.print} src={print} alt={describe(standing)} draggable={false} />}
        {print === undefined && <BeingDrawn />}
        {[...STOPS, FORD_STOP].map(draw)}
        {!next && (
          <span
            class={classes(styles.stop, styles.named)}
            style={placed(NAME_SPOTS[region])}
            aria-hidden="true"
          >
            {flag}
          </span>
        )}
      </div>
    </div>
  );
}
