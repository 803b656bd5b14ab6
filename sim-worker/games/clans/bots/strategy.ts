// What a turn's orders are steered by. `scripted` has it from its temper alone, and `search` from its plan.
import type { Seat } from "#engine/turns";
import type { Aim } from "../content/aims";
import { cityAt } from "../rulebook/board";
import type { Option } from "../state/plans";
import type { ClansView } from "../view/types";
import { type Campaign, campaignAgainst, campaignOf } from "./campaign";
import { type Temper, temperOf } from "./temper";

export interface Strategy {
  temper: Temper;
  campaign: Campaign | undefined;
  /** An enemy with whom it wants peace, however the war stands. */
  suesFor?: Seat;
}

export function habitualStrategy(view: ClansView): Strategy {
  const temper = temperOf(view);
  return { temper, campaign: campaignOf(view, temper) };
}

/** How each aim bends a leader's thresholds while it is followed. */
const BENDS: Record<Aim, (temper: Temper) => Partial<Temper>> = {
  expand: () => ({ cities: Infinity, settlesUntil: 0.9, workersPerCity: 1.5 }),
  build: () => ({ workersPerCity: 1.5 }),
  learn: ({ leans }) => ({ leans: { ...leans, science: 1.6 * leans.science } }),
  renown: ({ leans }) => ({ pride: 40, focus: "food", leans: { ...leans, production: 0.3, gold: 0.3 } }),
  arm: () => ({ arming: 24 }),
  defend: () => ({ arming: 18, walling: 4 }),
  strike: () => ({ arming: 24 }),
  peace: () => ({}),
};

export function strategyFor(view: ClansView, { aim, other, city, formation }: Option): Strategy {
  const temper = temperOf(view);
  const target = city && cityAt(view, city.hex);
  return {
    temper: { ...temper, ...BENDS[aim](temper) },
    campaign: target ? { ...campaignAgainst(view, target), formation: formation ?? undefined } : undefined,
    suesFor: aim === "peace" ? other! : undefined,
  };
}
