import type { Honours } from "../../protocol/achievements";
import { MAP_MARKS } from "../../protocol/card";
import { SPECIES, type Species } from "../../protocol/companions";
import { remembering } from "../../protocol/remembering";
import { type MeetingId, POSE } from "./content/orangery";
import { type Judgement, judge } from "./puzzles/judge";
import type { Colouring } from "./puzzles/reading";
import type { Atlas, Hall, Variant } from "./state/atlas";
import { hallsFor } from "./systems/halls";
import { type Step, nextStep, openPage } from "./systems/pages";

export interface PageView extends Colouring, Judgement {
  species: Species;
  canUndo: boolean;
  hints: number;
  step: Step | null;
  signedAs: number | null;
}

export interface HallView extends Pick<Hall, "number" | "held" | "ledTo" | "meetings"> {
  /** Each resident's x and y, as `POSE` says. */
  places: Uint16Array;
}

export interface AtlasView {
  page: PageView;
  variants: Variant[];
  solved: Species[];
  halls: number;
  hall: HallView | null;
  witnessed: MeetingId[];
  foundSecret: boolean;
  honours: Honours;
}

/** The second hint points out the parts at fault. */
const HINTS_FOR_FAULTS = 2;

const judged = remembering((colouring: Colouring, species: Species) => judge(species, colouring));
const solvedAmong = remembering((variants: Variant[]) =>
  SPECIES.filter((wanted) => variants.some(({ species }) => species === wanted)),
);

function viewHall({ number, held, ledTo, meetings, residents }: Hall): HallView {
  const places = Uint16Array.from(
    residents.flatMap(({ at }) => [at.x, at.y]),
    (place) => Math.round((place + POSE.margin) * POSE.steps),
  );
  return { number, held, ledTo, meetings: [...meetings], places };
}

export function viewAtlas(atlas: Atlas): AtlasView {
  const { open, variants, hall, witnessed, foundSecret, honours } = atlas;
  const { colouring, past, hints, signedAs } = openPage(atlas);
  const judgement = judged(colouring, open);
  const faults = hints >= HINTS_FOR_FAULTS ? judgement.faults : [];
  return {
    page: {
      species: open,
      ...colouring,
      ...judgement,
      faults,
      canUndo: past.length > 0,
      hints,
      step: nextStep(atlas),
      signedAs,
    },
    variants,
    solved: solvedAmong(variants),
    halls: hallsFor(variants),
    hall: hall && viewHall(hall),
    witnessed: [...witnessed],
    foundSecret,
    honours,
  };
}

/** Ten little pages in two rows. Those that have been solved are coloured in. */
export function thumbnailOf({ variants }: Atlas): string[] {
  const solved = solvedAmong(variants);
  const inks = [MAP_MARKS.forest, MAP_MARKS.water, MAP_MARKS.mountain];
  const margin = MAP_MARKS.unknown;
  const rows = [SPECIES.slice(0, 5), SPECIES.slice(5)].flatMap((shelf, row) => {
    const pages = shelf.map((species, index) =>
      (solved.includes(species) ? inks[(index + row) % inks.length]! : MAP_MARKS.open).repeat(3),
    );
    const line = margin + pages.join(margin) + margin;
    return [margin.repeat(line.length), ...Array<string>(5).fill(line)];
  });
  return [...rows, rows[0]!];
}
