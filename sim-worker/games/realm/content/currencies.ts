/** Each later region has one of these, which its craft is paid in. */
export const RESOURCES = ["emberstone", "amber", "pearls", "sunglass", "obsidian"] as const;
export type Resource = (typeof RESOURCES)[number];

export const CURRENCIES = ["gold", "knowledge", "torches", "influence", "cp", ...RESOURCES] as const;
export type Currency = (typeof CURRENCIES)[number];

/** Prices and rewards, in whole units as the player reads them. */
export type Amounts = Partial<Record<Currency, number>>;

/** The purse counts thousandths, so that ten drains of 0.1 make exactly 1. */
export const SUB_UNITS = 1000;

export const TORCH_LOT = { gold: 20, torches: 5, lotsInHandful: 5 } as const;

/** Shares of the torch cap. */
export const TORCH_WARNING = { low: 0.15, critical: 0.05, towersFlash: 0.2, recovered: 0.4 } as const;

/** The rates on screen are what was earned over this long. */
export const INCOME_WINDOW_SECONDS = 20;

export const DROP_KINDS = ["scroll", "coin", "sparkle"] as const;
export type DropKind = (typeof DROP_KINDS)[number];

export const DROPS: Record<DropKind, { currency: Currency; lifeSeconds: number; clickRadius: number }> = {
  scroll: { currency: "knowledge", lifeSeconds: 8, clickRadius: 1.5 },
  coin: { currency: "gold", lifeSeconds: 8, clickRadius: 1.5 },
  sparkle: { currency: "influence", lifeSeconds: 6, clickRadius: 1.25 },
};

export const DROP_MOTION = {
  /** A drop lies this long before anything pulls it in, so that it is seen. */
  settleSeconds: 0.4,
  pickupSeconds: 0.3,
  driftSecondsPerTile: 0.35,
} as const;
