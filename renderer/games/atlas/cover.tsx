import type { JSX } from "preact";

const PAPER = "#f6edd3";
const UPPER_WING = "M4 29C18 14 50 8 68 15 70 28 34 36 4 33z";
const LOWER_WING = "M4 36C28 35 56 38 60 50 48 60 18 52 4 40z";
const VEINS = "M5 31Q36 20 67 17M24 18l3 14M40 13l4 16M55 12l2 13M5 38q28 3 53 12M22 36l-2 13M38 39l-4 15";
const TAIL = ["#f0873a", "#7a5ad8", "#f0873a", PAPER, PAPER];
const PAINTS = ["#f0873a", "#7a5ad8", "#4cc2a0", "#f08cb8"];

function Wings({ side, upper, lower }: { side: 1 | -1; upper: string; lower: string }): JSX.Element {
  return (
    <g transform={`scale(${side} 1)`}>
      <path d={UPPER_WING} fill={upper} />
      <path d={LOWER_WING} fill={lower} />
      <path d={VEINS} fill="none" stroke-width="0.5" />
      <circle cx="3.5" cy="19" r="4" fill="#7a5ad8" />
      <circle cx="4.5" cy="18" r="1" fill="#fff" stroke="none" />
    </g>
  );
}

/** A plate of the book, half coloured. */
export function AtlasCover(): JSX.Element {
  return (
    <g stroke="#2b1f12">
      <path d="M0 0h200v80H0z" fill="#ecdfbe" stroke="none" />
      <path d="M4 0v80M196 0v80" stroke="#a98b52" />
      <g transform="translate(100 2)">
        <Wings side={-1} upper="#f08cb8" lower="#4cc2a0" />
        <Wings side={1} upper="#4cc2a0" lower={PAPER} />
        {TAIL.map((fill, at) => (
          <rect key={at} x="-2.8" y={41 + 6.5 * at} width="5.6" height="6.5" rx="2.5" fill={fill} />
        ))}
        <ellipse cy="32" rx="6" ry="10" fill="#5fb06a" />
      </g>
      {PAINTS.map((fill, at) => (
        <circle key={fill} cx="17" cy={22 + 12 * at} r="4.5" fill={fill} />
      ))}
      <g transform="translate(143 49) rotate(-72)">
        <path d="M-2.5 15L-1 56h2l1.5-41z" fill="#9c3a26" />
        <path d="M-2.5 9h5v6h-5z" fill="#d9b672" />
        <path d="M0-3q5 7 2.5 12h-5Q-5 4 0-3z" fill="#f08cb8" />
      </g>
    </g>
  );
}
