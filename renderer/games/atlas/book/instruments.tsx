// Each page's own way of showing its idea.
import type { ComponentType, JSX } from "preact";
import { useEffect } from "preact/hooks";
import {
  GENRES,
  HOURS,
  JEWELS,
  PLACES,
  RHIZOMES,
} from "../../../../sim-worker/games/atlas/content/colourants";
import { GOLDEN, LIFE } from "../../../../sim-worker/games/atlas/content/rules";
import type { Species } from "../../../../sim-worker/protocol/companions";
import { t } from "../../../locales/text";
import { polar } from "../../../specimens/outlines";
import { TURN, clamp } from "../../../stage/sprites/easing";
import { Button, Choice, ICONS, Icon, Meter } from "../../../ui";
import { useAtlas, useView } from "../context";
import { ATLAS_ICONS } from "../icons";
import { colourantName } from "../words";
import { Notes } from "./palette";
import { Swatch } from "./swatch";

const STEP_MS = { tune: 170, hour: 900 };

/** While it is running, counts a signal up at a steady pace, and then puts it back to null. */
function useCounting(counter: { value: number | null }, steps: number, ms: number): void {
  const at = counter.value;
  useEffect(() => {
    if (at === null) return;
    const timer = setTimeout(() => (counter.value = at + 1 < steps ? at + 1 : null), ms);
    return () => clearTimeout(timer);
  }, [at]);
  useEffect(() => () => void (counter.value = null), []);
}

function Stave(): JSX.Element {
  const { sounding } = useAtlas();
  const fills = useView(({ page }) => page.fills);
  useCounting(sounding, fills.length, STEP_MS.tune);
  return (
    <div class="atlas-instrument">
      <Button size="small" icon={ICONS.play} onClick={() => (sounding.value = 0)}>
        {t("atlas.instruments.listen")}
      </Button>
      <span class="atlas-stave" aria-hidden="true">
        {fills.map((fill, part) => (
          <span key={part} data-sounding={sounding.value === part}>
            {fill !== null && (PLACES[fill]!.notes ? <Notes count={PLACES[fill]!.notes} /> : "·")}
          </span>
        ))}
      </span>
    </div>
  );
}

function Billing(): JSX.Element {
  const { gauge, fills } = useView(({ page }) => page);
  return (
    <ul class="atlas-instrument atlas-billing">
      {GENRES.map((genre, index) => (
        <li key={genre}>
          {t(`atlas.genres.${genre}`)}
          <Meter
            share={gauge[index]! / fills.length}
            colour="var(--influence)"
            label={t(`atlas.genres.${genre}`)}
          />
        </li>
      ))}
    </ul>
  );
}

function Scales(): JSX.Element {
  const [warm = 0, cool = 0] = useView(({ page }) => page.gauge);
  const dip = clamp((warm - cool) * 2.5, -14, 14);
  const pan = (x: number, y: number, colour: string, words: string): JSX.Element => (
    <>
      <path d={`M${x} ${y}l-17 20h34zM${x - 19} ${y + 20}q19 15 38 0z`} fill="none" />
      <path d={`M${x - 19} ${y + 20}q19 15 38 0z`} fill={colour} />
      <text x={x + Math.sign(x - 150) * 26} y={y + 22} text-anchor={x < 150 ? "end" : "start"}>
        {words}
      </text>
    </>
  );
  return (
    <svg class="atlas-instrument atlas-diagram" viewBox="0 0 300 62" aria-hidden="true">
      <path d={`M150 18V59M134 60h32M100 ${18 + dip}L200 ${18 - dip}`} stroke-width="2.5" />
      {pan(100, 18 + dip, "#f0903a", t("atlas.instruments.warm", { weight: warm }))}
      {pan(200, 18 - dip, "#3f62b4", t("atlas.instruments.cool", { weight: cool }))}
    </svg>
  );
}

function Rhizome(): JSX.Element {
  const { gauge, fills } = useView(({ page }) => page);
  const places = RHIZOMES.map((_, kind) => polar(38, (kind / RHIZOMES.length) * TURN)).map(({ x, y }) => ({
    x: x * 1.9,
    y: y + 3,
  }));
  return (
    <svg class="atlas-instrument atlas-diagram tall" viewBox="-160 -46 320 92" aria-hidden="true">
      {places.flatMap((from, a) =>
        places
          .slice(0, a)
          .map((to, b) => (
            <path
              key={`${a} ${b}`}
              d={`M${from.x} ${from.y}L${to.x} ${to.y}`}
              {...(gauge[a]! & (1 << b)
                ? { "stroke-width": 2.6 }
                : { "stroke-dasharray": "1 4", opacity: 0.6 })}
            />
          )),
      )}
      {places.map(({ x, y }, kind) => (
        <g key={kind}>
          <circle cx={x} cy={y} r="7" fill={RHIZOMES[kind]!.colour} />
          <text
            x={x + (x < -1 ? -11 : 11)}
            y={y + (kind === 0 ? 0 : 5)}
            text-anchor={x < -1 ? "end" : "start"}
          >
            {colourantName("spider", kind)} {fills.filter((fill) => fill === kind).length}
          </text>
        </g>
      ))}
    </svg>
  );
}

function Hourglass(): JSX.Element {
  const context = useAtlas();
  const { fills, gauge } = useView(({ page }) => page);
  useCounting(context.cutFor, HOURS.length, STEP_MS.hour);
  const hours = context.cutFor.value ?? gauge[0]!;
  const [back, front] = [fills.slice(0, fills.length / 2), fills.slice(fills.length / 2)];
  const row = (words: string, half: typeof fills, later: number): JSX.Element => (
    <p>
      <span>{words}</span>
      {half.toReversed().map((fill, index) => (
        <Swatch key={index} ink={fill === null ? null : HOURS[(fill + later) % HOURS.length]!} />
      ))}
    </p>
  );
  return (
    <div class="atlas-instrument">
      <div class="atlas-halves">
        {row(t("atlas.instruments.frontLater", { count: hours }), front, hours)}
        {row(t("atlas.instruments.backNow"), back, 0)}
      </div>
      <div class="stack">
        <Button size="small" icon={ATLAS_ICONS.scissors} onClick={() => (context.cutFor.value = 0)}>
          {t("atlas.instruments.cut")}
        </Button>
        <Button size="small" icon={ICONS.hourglass} onClick={() => context.give({ type: "age" })}>
          {t("atlas.instruments.age")}
        </Button>
      </div>
    </div>
  );
}

/** The share of the whole that each favourite would have, were they exactly golden. */
const GOLDEN_SHARES = [GOLDEN.ratio * GOLDEN.ratio, GOLDEN.ratio, 1].map((part) =>
  Math.round((100 * part) / (2 * GOLDEN.ratio * GOLDEN.ratio)),
);

function Ranking(): JSX.Element {
  const context = useAtlas();
  const { favourites, gauge, step } = useView(({ page }) => page);
  return (
    <div class="atlas-instrument atlas-ranking">
      <div class="row" role="group" aria-label={t("atlas.instruments.rank")}>
        <span aria-hidden="true">{t("atlas.instruments.rank")}</span>
        {JEWELS.map((jewel, colourant) => (
          <button
            key={jewel.id}
            type="button"
            aria-pressed={favourites.includes(colourant)}
            aria-label={t("atlas.instruments.favour", { name: colourantName("radiolaria", colourant) })}
            data-advised={step?.type === "rank" && step.colourant === colourant}
            onClick={() => context.give({ type: "rank", colourant })}
          >
            <Swatch ink={jewel} />
            {favourites.includes(colourant) && (
              <span class="atlas-tag">{favourites.indexOf(colourant) + 1}</span>
            )}
          </button>
        ))}
      </div>
      <ol>
        {favourites.map((colourant, place) => (
          <li key={colourant}>
            {t("atlas.instruments.share", {
              name: colourantName("radiolaria", colourant),
              area: gauge[place],
              golden: GOLDEN_SHARES[place],
            })}
          </li>
        ))}
      </ol>
    </div>
  );
}

function Pulse(): JSX.Element {
  const { gauge, fills } = useView(({ page }) => page);
  const awake = gauge.map((beat) => beat.toString(2).replaceAll("0", "").length);
  const points = awake.map(
    (cells, beat) => `${70 + (beat * 226) / (LIFE.beats - 1)} ${36 - (cells / fills.length) * 33}`,
  );
  return (
    <svg class="atlas-instrument atlas-diagram short" viewBox="0 0 300 40" aria-hidden="true">
      <text x="0" y="26">
        {t("atlas.instruments.pulse")}
      </text>
      <path d="M70 36H296" opacity="0.4" />
      <path d={`M${points.join("L")}`} fill="none" stroke="#9c1f14" stroke-width="1.6" />
    </svg>
  );
}

function Eyes(): JSX.Element {
  const { asShrimp } = useAtlas();
  const options = (["ours", "theirs"] as const).map((value) => ({
    value,
    label: t(`atlas.instruments.${value}`),
    picture: <Icon glyph={ICONS.eye} />,
  }));
  return (
    <Choice
      label={t("atlas.instruments.eyes")}
      options={options}
      value={asShrimp.value ? "theirs" : "ours"}
      onChange={(eye) => (asShrimp.value = eye === "theirs")}
    />
  );
}

export const INSTRUMENTS: Partial<Record<Species, ComponentType>> = {
  beetle: Stave,
  starfish: Billing,
  plankton: Scales,
  spider: Rhizome,
  worm: Hourglass,
  radiolaria: Ranking,
  amoeba: Pulse,
  shrimp: Eyes,
};
