import type { JSX } from "preact";

/** `#` stone, `c` crystal, `g` gold, `r` ruby and `d` dark rock. The rest has been dug. */
const FACE = ["d#c#....#gd#d", "#dg#.....#c#d", "d#c......r#d#", "d#r#g#..c#g#d", "#d#c##g##d#cd"];
const CELL = 16;
const STONES: Record<string, string> = {
  "#": "#66738a",
  d: "#2c3550",
  c: "#3f5f86",
  g: "#7a7166",
  r: "#6b5468",
};
const SEAMS: Record<string, { d: string; fill: string }> = {
  c: { d: "M8 13L6.5 5 8 2l1.5 3zM7 13L3 9V6l2.5 2zM9 13l4-4V6l-2.5 2z", fill: "#8fe6ff" },
  g: { d: "M3 6l3-2 2 3-3 2zM9 9l3-1 1 3-3 2zM10 3h2v2h-2z", fill: "#ffd257" },
  r: { d: "M5 4h6l2 3-5 6-5-6z", fill: "#ff5f6d" },
};

function Cell({ mark, x, y }: { mark: string; x: number; y: number }): JSX.Element {
  return (
    <g transform={`translate(${x * CELL - 4} ${y * CELL})`}>
      <rect x="0.6" y="0.6" width="14.8" height="14.8" rx="3" fill={STONES[mark]} />
      <path d="M2.5 6V4q0-1.5 1.5-1.5h7" fill="none" stroke="#fff" opacity="0.2" />
      {SEAMS[mark] && <path {...SEAMS[mark]} />}
    </g>
  );
}

/** A pick at a seam, by lamplight. */
export function DelveCover(): JSX.Element {
  return (
    <>
      <radialGradient id="delve-lamp" cy="0.42" r="0.6">
        <stop stop-color="#ffc36b" stop-opacity="0.5" />
        <stop offset="0.5" stop-color="#b8743a" stop-opacity="0.08" />
        <stop offset="1" stop-color="#060914" stop-opacity="0.75" />
      </radialGradient>
      <path d="M0 0h200v80H0z" fill="#111a2c" />
      {FACE.flatMap((row, y) =>
        [...row].map((mark, x) => mark !== "." && <Cell key={`${x} ${y}`} mark={mark} x={x} y={y} />),
      )}
      <path d="M0 0h200v80H0z" fill="url(#delve-lamp)" />
      <g transform="translate(107 19) rotate(52)" stroke="#140f0a">
        <rect x="-2" y="-3" width="4" height="42" rx="2" fill="#b47b42" />
        <path d="M-20 8Q0-14 22 9Q0-1-20 8z" fill="#dfe6ee" />
        <rect x="-3.5" y="-4" width="7" height="9" rx="1" fill="#8b96a6" />
      </g>
      <path d="M119 44l-5 2M121 43l6-5M120 46l1 4M124 45l6 1" stroke="#ffe9a3" stroke-width="1.4" />
    </>
  );
}
