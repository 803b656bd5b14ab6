// A view of each land, drawn from memory, for a kingdom that kept no map of it.
import type { JSX } from "preact";
import type { RegionId } from "#games/realm/content/regions";
import { INKS } from "../land/looks/inks";
import { t } from "../text";
import styles from "./epilogue.module.css";

type Ink = keyof (typeof INKS)[RegionId] | keyof typeof OTHER_INKS;
type Stroke = [ink: Ink, path: string];

const OTHER_INKS = { pen: "none", black: "#2b1f12", paper: "#f8f0da", fire: "#f2a23c", red: "#a8422e" };

const tree = (x: number, y: number, r: number): Stroke[] => [
  ["black", `M${x - 1} ${y}h2v${-r}h-2z`],
  [
    "forest",
    `M${x - r * 0.7} ${y - r * 0.7}a${r / 2} ${r / 2} 0 0 1 0 ${-r}a${r * 0.7} ${r * 0.8} 0 0 1 ${r * 1.4} 0a${r / 2} ${r / 2} 0 0 1 0 ${r}z`,
  ],
];
const fire = (x: number, y: number): Stroke => ["fire", `M${x} ${y}q-7-3-3-10 1 3 2 2-1-4 2-7 1 5 3 8t-4 7z`];
const cottage = (x: number, y: number): Stroke[] => [
  ["paper", `M${x} ${y}v-11h20v11zM${x + 14} ${y - 18}v-6h3v6z`],
  ["red", `M${x - 3} ${y - 11}l5-9h16l5 9z`],
  ["fire", `M${x + 3} ${y - 8}h4v4h-4zM${x + 11} ${y}v-8h5v8z`],
];
const sheep = (x: number, y: number): Stroke[] => [
  ["paper", `M${x} ${y}a2 2 0 0 1 0-4q4-4 8 0a2 2 0 0 1 0 4z`],
  ["black", `M${x + 1} ${y}v3m6-3v3M${x + 9} ${y - 5}l4 2-3 2z`],
];

/** On a sheet 200 by 110, from the back to the front. */
// prettier-ignore
const VIEWS: Record<RegionId, Stroke[]> = {
  heartlands: [
    ["open", "M0 66q40-22 90-6t110-10v60H0z"], ["open", "M0 84q60-18 110-8t90 0v34H0z"],
    ["paper", "M122 76q-4 10-30 14t-36 20h26q6-12 26-17t20-17z"],
    ...tree(26, 66, 17), ...tree(50, 60, 11), ...tree(172, 70, 15), ...cottage(111, 76),
    ["pen", "M126 50q-5-5 1-9t0-10M150 78q4-9 9-4t8-5M22 94h6m-7 3h8"],
    ["fire", "M140 92q0-11 5-11t5 11zM154 94q0-11 5-11t5 11z"],
    ["mountain", "M18 104V92q7-9 14 0v12z"], ["pen", "M22 93h6m-6 3h6m-6 3h6M141 87h8m6 2h8"],
  ],
  crimsonPeaks: [
    ["mountain", "M62 90l22-32 8 7 12-17 34 42z"],
    ["mountain", "M0 92V68l14-18 8 5 20-29 18 30 7-3 27 39z"], ["mountain", "M108 92l26-36 7 3 19-35 19 31 7-4 14 19v22z"],
    ["pen", "M42 26l3 22-7 12 7 20M160 24l-3 22 8 12-6 22M14 50l2 18M134 56l-2 18M52 18h4m6 0h4m6 0h4m6 0h4m6 0h4m6 0h4m6 0h4m6 0h4m6 0h4m6 0h4"],
    fire(42, 26), fire(160, 24), ["open", "M0 90q50-8 100-2t100 0v22H0z"],
    ...cottage(14, 102), ...cottage(166, 102), ...sheep(78, 99), ...sheep(106, 102),
  ],
  verdantWilds: [
    ["open", "M0 60h200v50H0z"], ["paper", "M96 60q-14 22 4 30t-10 20h26q16-14-2-24t-10-26z"],
    ...[8, 34, 60, 88, 114, 142, 168, 194].flatMap((x, at) => tree(x, 62 + (at % 2) * 5, 21 + (at % 3) * 3)),
    ...tree(16, 98, 24), ...tree(182, 100, 26), ...tree(150, 88, 16),
    ["black", "M56 93q-7-1-3-5t9-2 10 0 1 6-9 3-8-2zM79 88h2v1h-2zM47 96h2v1h-2z"], ...tree(64, 91, 10), ...sheep(124, 101),
  ],
  azureExpanse: [
    ["paper", "M150 12a11 11 0 1 0 10 16 9 9 0 0 1-10-16z"], ["water", "M0 52h200v58H0z"],
    ["open", "M0 46q30-8 52 12-20 10-52 8zM200 62q-40-10-56 16 26 12 56 8z"], ...cottage(12, 54), ...tree(182, 72, 13),
    ["paper", "M54 60h12l2 3H55zM73 63h12l2 3H74zM110 69h12l2 4h-13zM128 73h12l2 4h-13z"],
    ["red", "M93 70l3-14h5l3 14zM44 90h34l-7 8H50z"], ["paper", "M95 61h7l1 4h-9zM60 90V70q12 7 12 17H60"],
    ["pen", "M98 56v-6M88 71q5 3 10 0t10 0M14 82q4 3 8 0t8 0M112 94q4 3 8 0t8 0M160 100q4 3 8 0t8 0M62 26q5-4 8 1 3-5 8-1M84 18q4-3 6 1 2-4 6-1"],
  ],
  goldenExpanse: [
    ["fire", "M44 16a12 12 0 1 0 .1 0z"], ["water", "M104 40q20-6 50-1-22 5-50 1zM122 33q14-3 26 0-12 2-26 0z"],
    ["open", "M0 66q30-2 58-16 26 18 70 12t72-10v58H0z"], ["open", "M0 86q50 2 96-16 40 20 104 10v30H0z"],
    ["pen", "M58 50q-4 10 8 20M96 70q-6 10 4 20M70 98h3m5-2h3m5 2h3m5-2h3m5 2h3"],
    ["water", "M134 98q4-7 26-6t20 7-26 5-20-6z"], ["mountain", "M170 93q4-16-2-30h3q8 14 4 30z"],
    ["forest", "M169 63q-12-3-20 7 4-14 20-9-4-9-14-9 13-4 16 8 5-11 17-8-10 2-14 9 14-3 18 11-9-10-23-9z"],
    ["black", "M50 100l3-12q1-4 5-3l2 15zM57 79a2.5 2.5 0 1 0 .1 0z"], ["paper", "M61 94h7l-1 6h-5z"], ["pen", "M58 88l6 2m-3 4q3-8 7 0"],
  ],
  obsidianDomain: [
    ["black", "M0 0h200v90H0z"], ["paper", "M30 14l1 3 3 1-3 1-1 3-1-3-3-1 3-1zM160 20l1 3 3 1-3 1-1 3-1-3-3-1 3-1zM62 34l1 3 3 1-3 1-1 3-1-3-3-1 3-1z"],
    ["mountain", "M0 88l26-24 18 12q34-6 46-42h22q12 36 42 42l22-16 24 28z"],
    ["fire", "M90 34h22l3 12q-3 4-5-2-1 24 8 42h-12q-6-20-6-38-4 10-7-2-3 5-6-2z"], fire(101, 30),
    ["open", "M0 86q100-10 200 0v24H0z"], ["fire", "M106 81h12q6 10-14 15t-22 14H64q4-14 26-18t16-11z"], ...cottage(138, 102), ...cottage(20, 100),
  ],
};

export function Keepsake({ region }: { region: RegionId }): JSX.Element {
  const inks = { ...INKS[region], ...OTHER_INKS };
  return (
    <figure class={styles.keepsake} data-surface="parchment">
      <svg viewBox="0 0 200 110" aria-hidden="true">
        {VIEWS[region].map(([ink, path]) => (
          <path key={path} d={path} fill={inks[ink]} />
        ))}
      </svg>
      <figcaption>{t(`ford.epilogue.unkept.${region}`)}</figcaption>
    </figure>
  );
}
