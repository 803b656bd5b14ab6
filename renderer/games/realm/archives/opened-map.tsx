// One map taken down from the wall: large, with its time-lapse and its legend.
import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { entriesOf } from "#core/objects";
import type { ArchivedMap } from "#games/realm/archive/archived-map";
import { PictureDialog } from "#kit/picture-dialog";
import { clamp01 } from "#stage/maths";
import { Button, Fact, Facts, ICONS, Slider, formatClock, formatNumber } from "#ui";
import ui from "#ui/styles/utilities.module.css";
import { useRealm } from "../panels/use-realm";
import { INKED_AT, asItWasCharted } from "../poster/inking/scripts";
import { type Playback, usePlayback } from "../poster/inking/use-playback";
import { posterOfMap } from "../poster/picture";
import { chartedShareOf } from "../poster/subject";
import { t } from "../text";
import { Glass } from "./glass";
import { InkedMap } from "./inked-map";
import { Makers } from "./makers";
import styles from "./opened-map.module.css";
import { kingdomOf } from "./use-archives";
import { useEngraving } from "./use-engraving";
import { placeOf } from "./words";

const LAPSE_SECONDS = 10;
const SCRUBBER_STEPS = 100;

function Scrubber({ seconds, progress, playing }: Playback & { seconds: number }): JSX.Element {
  return (
    <Slider
      label={t("archives.lapse.scrub")}
      min={0}
      max={SCRUBBER_STEPS}
      step={1}
      value={Math.floor(progress.value * SCRUBBER_STEPS + 1e-6)}
      format={(step) => formatClock(seconds * clamp01(step / SCRUBBER_STEPS / INKED_AT))}
      onChange={(step) => {
        playing.value = false;
        progress.value = step / SCRUBBER_STEPS;
      }}
    />
  );
}

/** The map and the controls under it. */
function Easel({ map }: { map: ArchivedMap }): JSX.Element {
  const engraving = useEngraving(map);
  const playback = usePlayback(LAPSE_SECONDS, engraving.plates.value !== undefined, false);
  const { progress, playing } = playback;
  const [isClose, setClose] = useState(false);
  const toggleClose = (): void => setClose(!isClose);

  const playOrPause = (): void => {
    if (progress.peek() === 1) progress.value = 0;
    playing.value = !playing.peek();
  };
  return (
    <div class={styles.easel}>
      <Glass label={placeOf(map)} isClose={isClose} onToggle={toggleClose}>
        <InkedMap engraving={engraving} scripting={asItWasCharted} progress={progress} />
      </Glass>
      <div class={styles.controls}>
        <Button
          variant="primary"
          icon={playing.value ? ICONS.pause : ICONS.play}
          disabled={engraving.failed.value}
          onClick={playOrPause}
        >
          {t(playing.value ? "archives.lapse.pause" : "archives.lapse.play")}
        </Button>
        <Scrubber {...playback} seconds={map.seconds} />
        <Button icon={isClose ? ICONS.minus : ICONS.plus} aria-pressed={isClose} onClick={toggleClose}>
          {t("archives.closer")}
        </Button>
      </div>
    </div>
  );
}

function Particulars({ map }: { map: ArchivedMap }): JSX.Element {
  const { errand, twist, difficulty, depth, seconds, figures, seed } = map;
  const facts = {
    errand: t(`content.errands.${errand}.name`),
    twist: twist && t(`content.twists.${twist}.name`),
    difficulty: t(`content.difficulties.${difficulty}.name`),
    depth: depth > 0 ? formatNumber(depth) : null,
    time: formatClock(seconds),
    charted: chartedShareOf(map),
    ruins: formatNumber(figures.ruins),
    banished: formatNumber(figures.banished),
    seed,
  };
  return (
    <Facts>
      {entriesOf(facts).map(
        ([id, fact]) =>
          fact && (
            <Fact key={id} name={t(`archives.facts.${id}`)}>
              {fact}
            </Fact>
          ),
      )}
    </Facts>
  );
}

interface OpenedMapProps {
  map: ArchivedMap;
  onBack(): void;
  /** Undefined at an end of the Archives. */
  onEarlier: (() => void) | undefined;
  onLater: (() => void) | undefined;
}

export function OpenedMap({ map, onBack, onEarlier, onLater }: OpenedMapProps): JSX.Element {
  const { run } = useRealm();
  const [isPrinting, setPrinting] = useState(false);
  const panel = useRef<HTMLDivElement>(null);
  // The frame that was pressed has gone from the page.
  useLayoutEffect(() => panel.current!.querySelector("button")!.focus(), []);
  // The pad's Back comes as the dialog's `cancel`. Like Esc, it puts the map back and leaves the dialog open.
  useLayoutEffect(() => {
    const dialog = panel.current!.closest("dialog")!;
    const putBack = (event: Event): void => {
      if (event.target !== dialog) return;
      event.preventDefault();
      event.stopImmediatePropagation();
      onBack();
    };
    dialog.addEventListener("cancel", putBack, true);
    return () => dialog.removeEventListener("cancel", putBack, true);
  }, [onBack]);

  const onKeyDown = (event: KeyboardEvent): void => {
    if (event.key !== "Escape" || event.defaultPrevented) return;
    event.preventDefault();
    event.stopPropagation();
    if (!event.repeat) onBack();
  };
  return (
    <div ref={panel} class={styles.opened} onKeyDown={onKeyDown}>
      <Easel key={map.run} map={map} />
      <div class={styles.aside}>
        <header>
          <Button
            icon={ICONS.rewind}
            aria-label={t("archives.earlier")}
            aria-disabled={!onEarlier}
            onClick={onEarlier}
          />
          <h3>
            <small>{t("archives.number", { run: map.run })}</small> {placeOf(map)}
          </h3>
          <Button
            icon={ICONS.skip}
            aria-label={t("archives.later")}
            aria-disabled={!onLater}
            onClick={onLater}
          />
        </header>
        <div class={ui.stack} tabIndex={0} role="group" aria-label={t("archives.particulars")}>
          <Particulars map={map} />
          <Makers makers={map.makers} />
        </div>
        <footer class={ui.row}>
          <Button icon={ICONS.back} onClick={onBack}>
            {t("archives.back")}
          </Button>
          <Button icon={ICONS.picture} onClick={() => setPrinting(true)}>
            {t("poster.make")}
          </Button>
        </footer>
      </div>
      {isPrinting && (
        <PictureDialog
          load={async () => posterOfMap(map, await kingdomOf(run))}
          onClose={() => setPrinting(false)}
        />
      )}
    </div>
  );
}
