import type { JSX } from "preact";

const INK = "#241c12";
/** Water, meadow, hill and wood. Every other row is set in by half a hex. */
const LAND = ["wwmfhmhh", "wwmmhhmf", "wwfmmmmf", "wwmmmhfm", "wwwmfmmm"];
const HEXES: Record<string, string> = { w: "#4e9fb8", m: "#9dbd5c", h: "#cdb866", f: "#6fa050" };
const FIRS = [
  [52, 45],
  [59, 49],
  [183, 44],
  [191, 48],
  [168, 62],
  [176, 65],
];

function Peak({ x, y, size }: { x: number; y: number; size: number }): JSX.Element {
  return (
    <g transform={`translate(${x} ${y}) scale(${size})`} stroke-width={0.8 / size}>
      <path d="M-22 0l10-16 3 2L0-32l9 15 3-1L22 0z" fill="#a9a5a6" />
      <path d="M0-32l9 15 3-1L22 0H4l-3-12 2-6z" fill="#77737c" stroke="none" />
      <path d="M0-32l6 10-4-1-2 4-2-4-3 1z" fill="#fff" />
    </g>
  );
}

/** A hold under its mountain, inside its clan's border. */
export function ClansCover(): JSX.Element {
  return (
    <>
      {LAND.flatMap((row, y) =>
        [...row].map((mark, x) => (
          <path
            key={`${x} ${y}`}
            d={`M${x * 28 + (y % 2) * 14 - 14} ${y * 20 - 13}l14 6v14l-14 6-14-6v-14z`}
            fill={HEXES[mark]}
            stroke="#0002"
          />
        )),
      )}
      <path
        d="M70 33V13l14-6 14 6 14-6 14 6 14-6 14 6v20l0 14-14 6v14l-14 6-14-6-14 6-14-6V53l-14-6z"
        fill="#c8322a18"
        stroke="#c8322a"
        stroke-width="2"
      />
      <g stroke={INK} stroke-width="0.8">
        <Peak x={166} y={36} size={0.7} />
        <Peak x={132} y={46} size={1.05} />
        {FIRS.map(([x, y]) => (
          <path key={x} d={`M${x} ${y}h-6l3-5h-2l5-9 5 9h-2l3 5z`} fill="#3f6f42" />
        ))}
        <path d="M96 46V30h22v16z" fill="#d8d2c4" />
        <path d="M93 31l14-11 14 11z" fill="#c8322a" />
        <path d="M107 20v-9l9 2.5-9 2.5" fill="#f2c14e" />
        <path d="M84 62V38h3v3h3v-3h3v3h2v5h24v-5h2v-3h3v3h3v-3h3v24z" fill="#b7b2a8" />
        <path d="M95 46v16M119 46v16M89.5 46v4M124.5 46v4M107 35v5" stroke-width="1.2" />
        <path d="M102 62v-8l5-4 5 4v8z" fill="#ffc95e" />
        <path d="M12 46h18l-4 5H16z" fill="#8a5a30" />
        <path d="M21 46V30q9 6 7 13h-7" fill="#f4ead2" />
      </g>
    </>
  );
}
