// The mouse cursor over a map: a parchment arrow, with a small sign for what a click would do.
const INK = "#17120b";
const ARROW = "M2 2v17l4.6-4 3.2 6.6 3-1.4-3.1-6.4 6-.6z";

const SIGNS = {
  lantern: { colour: "#ffc766", path: "M21 19h6l1 8h-8zM22 19q2-5 4 0M24 22v3" },
  pick: { colour: "#e8bd7d", path: "M18 29l8-9M20 17q8 0 9 9" },
  lens: { colour: "#8fdcff", path: "M18 22a4 4 0 1 0 8 0a4 4 0 1 0-8 0M25 25l4 4" },
  sword: { colour: "#ff9a8a", path: "M29 17l-11 12M19 23l5 5" },
  plus: { colour: "#ffe08a", path: "M24 19v9M19.5 23.5h9" },
  tower: { colour: "#ffc766", path: "M21 29l1-8h4l1 8zM20 21h8M24 18v-2" },
  road: { colour: "#8fdcff", path: "M18 28q1-5 5.5-5t5.5-5M18 28h.1M29 18h.1" },
  flag: { colour: "#ebe5d0", path: "M21 29V17l8 3-8 3" },
  shield: { colour: "#8fdcff", path: "M24 17q2 2 5 2q0 8-5 11q-5-3-5-11q3 0 5-2z" },
  burst: { colour: "#ffc766", path: "M24 17v12M18 23h12M20.5 19.5l7 7M27.5 19.5l-7 7" },
  barred: { colour: "#ff8577", path: "M19 24a5 5 0 1 0 10 0a5 5 0 1 0-10 0M20.5 27.5l7-7" },
};
export type CursorSign = keyof typeof SIGNS;

/** A value for the CSS `cursor` property. */
export function mouseCursor(name: CursorSign | null, selects: boolean): string {
  const sign = name && SIGNS[name];
  const fill = selects ? "#ffc766" : "#f5ecd3";
  const svg =
    `<svg xmlns="http://www.w3.org/2000/svg" width="32" height="32" fill="none" stroke-linecap="round" stroke-linejoin="round">` +
    `<path d="${ARROW}" fill="${fill}" stroke="${INK}" stroke-width="1.5"/>` +
    (sign ? `<path d="${sign.path}" stroke="${INK}" stroke-width="4.5"/>` : "") +
    (sign ? `<path d="${sign.path}" stroke="${sign.colour}" stroke-width="1.8"/>` : "") +
    "</svg>";
  return `url("data:image/svg+xml,${encodeURIComponent(svg)}") 2 2, ${selects ? "pointer" : "default"}`;
}
