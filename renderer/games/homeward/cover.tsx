import type { JSX } from "preact";

const INK = "#2c3a22";
const WALL = [-4, 10, 24, 38, 52, 66, 80];
const PETALS = [0, 45, 90, 135];
const LEGS = "M10-4l4-8 6-2M10 4l-2 8 5 4M-9-4l-3-8 4-4M-9 4l3 8-6 3";
const TOES =
  "M20-14l3-2m-3 2l4 1m-4-1v-3M13 16h4m-4 0l2 3m-2-3l-1 3M-8-16l3-1m-3 1l1-3m-1 3l-2-3M-12 15l-3-1m3 1l-3 2m3-2v3";

function Daisy({ x, y }: { x: number; y: number }): JSX.Element {
  return (
    <g transform={`translate(${x} ${y})`}>
      {PETALS.map((turn) => (
        <ellipse key={turn} rx="6.5" ry="1.8" transform={`rotate(${turn})`} fill="#fff" />
      ))}
      <circle r="2.2" fill="#f4c233" />
    </g>
  );
}

/** The gecko, crossing from sun to shade just beyond a snail's gaze. */
export function HomewardCover(): JSX.Element {
  return (
    <>
      <path d="M0 0h200v80H0z" fill="#c9a877" />
      <path d="M0 0h96q-6 14-30 14T30 34 0 42zM60 80q8-18 36-14t44-14 60-8v36z" fill="#8fbc5e" />
      <path d="M200 0h-48q-14 8-6 20-10 12 2 22-6 14 8 20 0 12 10 18h34z" fill="#233c4a" opacity="0.38" />
      {WALL.map((y) => (
        <g key={y} fill="#a9ada3" stroke="#4a4f4c">
          <rect x="176" y={y} width="13" height="13" rx="3" />
          <rect x="190" y={y - 6} width="13" height="13" rx="3" />
        </g>
      ))}
      <path d="M30 50L62 4l18 26z" fill="#ff5a4a" opacity="0.3" />
      <g transform="translate(24 55) rotate(-38)" stroke="#1d2350">
        <path d="M-13 0q10-6 22-2l5-3m-5 7l5 3M-13 0q10 6 22 2z" fill="#efe2bf" />
        <circle cx="-1" r="7" fill="#4254c5" />
        <path d="M-1 0a1.5 1.5 0 0 1 2 2 3.5 3.5 0 0 1-6-4 5 5 0 0 1 6-2" fill="none" stroke="#b9c4ff" />
      </g>
      <Daisy x={14} y={22} />
      <Daisy x={146} y={60} />
      <g transform="translate(114 39) rotate(-8) scale(1.15)" fill="none" stroke={INK}>
        <path d={LEGS} stroke-width="4.6" />
        <path d={TOES} stroke-width="2.8" />
        <path d={LEGS} stroke="#6fd06a" stroke-width="2.8" />
        <path d={TOES} stroke="#c9f2a0" stroke-width="1.4" />
        <path
          d="M32 0q-2-7-10-7-4 0-6 3-14-5-28-1-8 3-14 8-8 6-14 0-3-4 0-8-7 4-3 11 7 9 20 2 6-3 11-3 14 4 28-1 2 3 6 3 8 0 10-7z"
          fill="#6fd06a"
        />
        <path d="M10 0h.1M4-1h.1M-2 1h.1M-8 0h.1M-15 1h.1" stroke="#f08a3c" stroke-width="2.6" />
        <path d="M24-5h.1M24 5h.1" stroke="#fbe9a0" stroke-width="5" />
        <path d="M24.5-5h.1M24.5 5h.1" stroke-width="2.6" />
      </g>
    </>
  );
}
