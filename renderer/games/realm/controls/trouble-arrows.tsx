import { type ReadonlySignal, useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { combineCleanups } from "#core/cleanup";
import type { Tile } from "#core/grid";
import type { Box } from "#core/vector";
import { onAction } from "#input/actions";
import { Prompt } from "#input/prompt";
import { centreOf } from "#stage/geometry";
import { inSight } from "#stage/sight";
import { type Glyph, ICONS, Icon, announce, classes, toast } from "#ui";
import { flame } from "#ui/icon";
import type { RealmContext } from "../context";
import { CAMPAIGN_ICONS, CRAFT_ICONS } from "../panels/icons/campaign";
import { FRONT_ICONS, SHADOW_ICONS } from "../panels/icons/fronts";
import { t } from "../text";
import { whereIs } from "./describe";
import { lookAt } from "./looking";
import type { MapCursor } from "./map-cursor";
import styles from "./marks.module.css";
import { above, arrowArea, below, edgeToward, footPanels, headPanels, usePin } from "./pin";
import { type Trouble, Troubles } from "./troubles";

const MOST_ARROWS = 4;
const LOOK_EVERY_MS = 250;

const SIGNS: Record<Trouble["kind"], Glyph> = {
  front: FRONT_ICONS.wave,
  smothered: FRONT_ICONS.smothered,
  lava: CRAFT_ICONS.sluice,
  stranded: CAMPAIGN_ICONS.escort,
  outage: ICONS.warning,
  thief: SHADOW_ICONS.thief,
  attack: { line: "M4 4l13 13M20 4L7 17M14 19l5-5M5 14l5 5M17 17l3 3M7 17l-3 3" },
  loss: { wash: "M7 20V9a5 5 0 0 1 10 0v11z", line: "M4 20h16M12 8v7M9.5 10.5h5" },
  fire: { wash: flame(12, 21, 19), solid: flame(12, 20, 9) },
  cutOff: { line: "M3 19c4 0 5-2 6-4M21 5c-4 0-5 2-6 4M8 8l8 8M12 5v2M12 17v2" },
  dark: { wash: "M8 21l1.5-11h5L16 21z", line: "M7 10h10M12 7c-2-2 2-2 0-4" },
  stalled: { wash: flame(12, 21, 18), line: "M4 20L20 4" },
};

type Panels = Record<"head" | "foot", Box[]>;

interface ArrowProps {
  context: RealmContext;
  trouble: Trouble;
  panels: ReadonlySignal<Panels>;
  first: boolean;
  onClick: () => void;
}

function Arrow({ context: { stage, view }, trouble, panels, first, onClick }: ArrowProps): JSX.Element {
  const pin = usePin<HTMLButtonElement>(stage, () => {
    const at = stage.camera.toScreen(centreOf(view.peek(), trouble.tile));
    const { head, foot } = panels.peek();
    return below(head, above(foot, edgeToward(arrowArea(stage), at)));
  });
  const label = t("controls.trouble.show", { trouble: t(`controls.trouble.${trouble.kind}`) });
  return (
    <button
      ref={pin}
      type="button"
      class={classes(styles.pin, styles.troubleArrow)}
      data-part="trouble-arrow"
      data-kind={trouble.kind}
      aria-label={label}
      title={label}
      onClick={onClick}
    >
      <Icon glyph={SIGNS[trouble.kind]} />
      {first && <Prompt action="jumpToTrouble" />}
    </button>
  );
}

type TroubleArrowsProps = { context: RealmContext; cursor: MapCursor };

/** Points from the edge of the view to trouble beyond it. */
export function TroubleArrows({ context, cursor }: TroubleArrowsProps): JSX.Element {
  const unseen = useSignal<Trouble[]>([]);
  const panels = useSignal<Panels>({ head: [], foot: [] });
  const visit = ({ kind, tile }: Trouble): void => {
    lookAt(context, cursor, { kind: "tile", tile });
    announce(`${t(`controls.trouble.${kind}`)}, ${whereIs(context.view.peek(), tile)}.`);
  };

  useEffect(() => {
    const { run, stage, view } = context;
    let troubles = new Troubles();
    const isSeen = (tile: Tile): boolean => inSight(stage, centreOf(view.peek(), tile));
    let visited: Tile | null = null;
    const jump = (): void => {
      const trouble = troubles.after(view.peek(), visited !== null && isSeen(visited) ? visited : null);
      visited = trouble?.tile ?? null;
      if (trouble) visit(trouble);
      else toast(t("controls.trouble.none"));
    };
    const timer = setInterval(() => {
      const now = troubles.list(view.peek()).filter(({ tile }) => !isSeen(tile));
      if (now.length > 0) panels.value = { head: headPanels(), foot: footPanels() };
      if (JSON.stringify(now) !== JSON.stringify(unseen.peek())) unseen.value = now;
    }, LOOK_EVERY_MS);
    return combineCleanups(
      run.leaps.listen(() => (troubles = new Troubles())),
      run.events.listen((event) => troubles.hear(event, view.peek().tick)),
      onAction("jumpToTrouble", jump),
      () => clearInterval(timer),
    );
  }, [context]);

  const arrows = unseen.value
    .slice(0, MOST_ARROWS)
    .map((trouble, place) => (
      <Arrow
        key={place}
        context={context}
        trouble={trouble}
        panels={panels}
        first={place === 0}
        onClick={() => visit(trouble)}
      />
    ));
  return <>{arrows}</>;
}
