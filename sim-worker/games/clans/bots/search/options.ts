// The plans that a clan could follow, and how much its leader leans to each before any thought.
import { leastBy, sumBy } from "#core/maths";
import type { Seat } from "#engine/turns";
import type { Aim } from "../../content/aims";
import { MOST_AXIS } from "../../content/clans";
import { enemiesOf } from "../../rulebook/board";
import { membersOf, ownFormations } from "../../rulebook/formations/members";
import { warnersOf } from "../../rulebook/relations";
import { mightOf } from "../../rulebook/traits";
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

export function optionsFor(view: ClansView): Option[] {
  const enemies = enemiesOf(view);
  const best = (seats: Seat[]): CityFacts[] =>
    rankTargets(
      view,
      view.cities.filter(({ seat }) => seats.includes(seat)),
    ).slice(0, SEARCH.targets);
  const targets = [...best(enemies).slice(0, SEARCH.targets - 1), ...best(attackable(view))];
  return [
    ...HOME_AIMS.map((aim) => optionOf(aim)),
    ...targets.slice(0, SEARCH.targets).map(strikeOn),
    ...detachmentTo(view, targets[0]),
    ...enemies.map((other) => optionOf("peace", other)),
  ];
}

export function isSameOption(one: Option, other: Option): boolean {
  const keyOf = ({ aim, other, city, formation }: Option): string =>
    [aim, other, city?.hex, formation].join();
  return keyOf(one) === keyOf(other);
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
      return enemies.length + warnersOf(view).length > 0 ? against(aggression) : LEANING.unprovoked;
    case "peace":
      return (trade + against(grudge)) / 2;
    case "strike":
      if (enemies.includes(other!)) return (aggression + grudge) / 2;
      return (
        aggression *
        (1 - LEANING.friendship * fondnessFor(view, other!)) *
        (view.turn < temper.firstWarTurn ? LEANING.untimely : LEANING.firstBlow)
      );
  }
}

/** They sum to 1. A leader leans to the plan in hand, so that an army is not turned round for a trifle. */
export function priorsOf(view: ClansView, temper: Temper, options: Option[]): number[] {
  const present = view.plan?.options[0];
  const weights = options.map(
    (option) =>
      leaningTo(view, temper, option) * (present && isSameOption(present, option) ? LEANING.constancy : 1),
  );
  const sum = sumBy(weights, Number);
  return weights.map((weight) => weight / sum);
}
