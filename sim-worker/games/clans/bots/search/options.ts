// The plans that a clan could follow, and how much its leader leans to each before any thought.
import { leastBy, sumBy } from "#core/maths";
import type { Seat } from "#engine/turns";
import type { Aim } from "../../content/aims";
import { MOST_AXIS } from "../../content/clans";
import { enemiesOf } from "../../rulebook/board";
import { membersOf, ownFormations } from "../../rulebook/formations/members";
import { warnersOf } from "../../rulebook/relations";
import { mightOf } from "../../rulebook/traits";
import { lastTurn } from "../../rulebook/victory";
import type { CityFacts } from "../../state/entities";
import type { Option } from "../../state/plans";
import type { ClansView } from "../../view/types";
import { attackable, fondnessFor, rankTargets } from "../campaign";
import type { Temper } from "../temper";
import { LEANING, SEARCH } from "./figures";

const HOME_AIMS = ["expand", "build", "learn", "renown", "arm", "defend"] as const;

const optionOf = (aim: Aim, other: Seat | null = null): Option => ({
  aim,
  other,
  city: null,
  formation: null,
});

const isThreatened = (view: ClansView): boolean => enemiesOf(view).length + warnersOf(view).length > 0;

function strikeOn({ seat, hex, name }: CityFacts): Option {
  return { ...optionOf("strike", seat), city: { hex, name } };
}

export function mightOfFormation(view: ClansView, id: number): number {
  return sumBy(membersOf(view, { id }), mightOf);
}

/** The mightiest formation alone, where that would leave another at home. */
function detachmentTo(view: ClansView, city: CityFacts | undefined): Option[] {
  const formations = ownFormations(view);
  if (!city || formations.length < 2) return [];
  return [{ ...strikeOn(city), formation: leastBy(formations, ({ id }) => -mightOfFormation(view, id))!.id }];
}

/** Renown is bought with growth, so it is only for the last turns, and for a clan that is let be. */
function homeAims(view: ClansView): Aim[] {
  const isLate = view.turn >= SEARCH.renownFrom * lastTurn(view);
  return HOME_AIMS.filter((aim) => aim !== "renown" || (isLate && !isThreatened(view)));
}

/** No leader thinks of beginning a war before their time. */
export function optionsFor(view: ClansView, { firstWarTurn }: Temper): Option[] {
  const enemies = enemiesOf(view);
  const best = (seats: Seat[]): CityFacts[] =>
    rankTargets(
      view,
      view.cities.filter(({ seat }) => seats.includes(seat)),
    ).slice(0, SEARCH.targets);
  const targets = [
    ...best(enemies).slice(0, SEARCH.targets - 1),
    ...best(view.turn < firstWarTurn ? [] : attackable(view)),
  ];
  return [
    ...homeAims(view).map((aim) => optionOf(aim)),
    ...targets.slice(0, SEARCH.targets).map(strikeOn),
    ...detachmentTo(view, targets[0]),
    ...enemies.map((other) => optionOf("peace", other)),
  ];
}

/** A leader leans to the plan in hand, and most of all to a march, which is wasted if it is turned round. */
function constancyTo({ plan }: ClansView, { aim, other, city, formation }: Option): number {
  const present = plan?.options[0];
  if (present?.aim !== aim || present.other !== other) return 1;
  const isSameMarch = city !== null && city.hex === present.city?.hex && formation === present.formation;
  return isSameMarch ? LEANING.sameMarch : LEANING.sameAim;
}

/** On the scale of an axis. */
function leaningTo(view: ClansView, temper: Temper, { aim, other }: Option): number {
  const { aggression, expansion, production, wealth, trade, grudge } = temper;
  const against = (axis: number): number => MOST_AXIS + 1 - axis;
  const enemies = enemiesOf(view);
  switch (aim) {
    case "expand":
      return expansion;
    case "build":
      return production;
    case "learn":
      return (wealth + trade) / 2;
    case "renown":
      return (production + wealth) * LEANING.renown;
    case "arm":
      return aggression * LEANING.arming;
    case "defend":
      return isThreatened(view) ? against(aggression) : LEANING.unprovoked;
    case "peace":
      return (trade + against(grudge)) / 2;
    case "strike":
      if (enemies.includes(other!)) return (aggression + grudge) / 2;
      return aggression * LEANING.firstBlow * (1 - LEANING.friendship * fondnessFor(view, other!));
  }
}

/** They sum to 1. */
export function priorsOf(view: ClansView, temper: Temper, options: Option[]): number[] {
  const weights = options.map((option) => leaningTo(view, temper, option) * constancyTo(view, option));
  const sum = sumBy(weights, Number);
  return weights.map((weight) => weight / sum);
}
