// Where the surge would come from, for the beacon's dialog.
import type { JSX } from "preact";
import { type Tile, tileCount, xOf, yOf } from "#core/grid";
import type { RealmView } from "#games/realm/view/types";
import { centreOf } from "#stage/geometry";
import { glint } from "#ui/icon";
import ui from "#ui/styles/utilities.module.css";
import { isCharted, isHeld } from "../../lookups";
import { t } from "../../text";
import { sideName } from "../front-words";
import styles from "../styles/fronts.module.css";
import { RankTallies, TowerTally } from "./tallies";

/** In tiles: room round the map for the number of a front that starts on its edge. */
const MARGIN = 2;

function squares(view: RealmView, isIn: (view: RealmView, tile: Tile) => boolean): string {
  const square = (_: unknown, tile: Tile): string =>
    isIn(view, tile) ? `M${xOf(view, tile)} ${yOf(view, tile)}h1v1h-1z` : "";
  return Array.from({ length: tileCount(view) }, square).join("");
}

export function ApproachMap({ view }: { view: RealmView }): JSX.Element {
  const { width, height, towers, beacon } = view;
  const camp = centreOf(view, view.camp);
  return (
    <svg
      class={styles.approachMap}
      viewBox={[-MARGIN, -MARGIN, width + 2 * MARGIN, height + 2 * MARGIN].join(" ")}
      role="img"
      aria-label={t("fronts.plan.map")}
    >
      <rect class={styles.uncharted} width={width} height={height} />
      <path class={styles.charted} d={squares(view, isCharted)} />
      <path class={styles.held} d={squares(view, isHeld)} />
      {towers.map(({ id, tile }) => {
        const { x, y } = centreOf(view, tile);
        return <circle key={id} class={styles.light} cx={x} cy={y} r={0.55} />;
      })}
      {beacon.approaches.map(({ path }, index) => {
        const points = path.map((tile) => centreOf(view, tile));
        const { x, y } = points[0]!;
        return (
          <g key={index} class={styles.approach}>
            <polyline points={points.map((point) => `${point.x},${point.y}`).join(" ")} />
            <circle cx={x} cy={y} r={MARGIN} />
            <text x={x} y={y}>
              {index + 1}
            </text>
          </g>
        );
      })}
      <path class={styles.light} d={glint(camp.x, camp.y, 3)} />
    </svg>
  );
}

export function ApproachList({ view }: { view: RealmView }): JSX.Element {
  const { approaches } = view.beacon;
  return (
    <>
      <ol class={styles.approaches}>
        {approaches.map(({ path, fromLair, ranks, towers }, index) => (
          <li key={index} class={styles.line}>
            <b class={ui.count}>{index + 1}</b>
            <span>
              {t(fromLair ? "fronts.plan.fromLair" : "fronts.plan.fromEdge", {
                side: sideName(view, path[0]!),
              })}
            </span>
            <RankTallies ranks={ranks} />
            <TowerTally count={towers} />
          </li>
        ))}
      </ol>
      {approaches.some(({ fromLair }) => fromLair) && <p class={ui.soft}>{t("fronts.plan.razeAdvice")}</p>}
    </>
  );
}
