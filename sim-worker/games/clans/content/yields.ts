export const YIELD_IDS = ["food", "production", "gold", "science", "culture"] as const;
export type YieldId = (typeof YIELD_IDS)[number];
export type Yields = Record<YieldId, number>;

/** What something adds to a city's yields. */
export type Gains = Partial<Yields>;

export function noYields(): Yields {
  return { food: 0, production: 0, gold: 0, science: 0, culture: 0 };
}

export function addGains(total: Yields, gains: Gains, times = 1): Yields {
  total.food += (gains.food ?? 0) * times;
  total.production += (gains.production ?? 0) * times;
  total.gold += (gains.gold ?? 0) * times;
  total.science += (gains.science ?? 0) * times;
  total.culture += (gains.culture ?? 0) * times;
  return total;
}

/** The gains, each counted so many times as its weight. */
export function weigh(gains: Gains, weights: Yields): number {
  return (
    (gains.food ?? 0) * weights.food +
    (gains.production ?? 0) * weights.production +
    (gains.gold ?? 0) * weights.gold +
    (gains.science ?? 0) * weights.science +
    (gains.culture ?? 0) * weights.culture
  );
}
