import { tileCount } from "#core/grid";
import { median } from "#core/maths";
import { keysOf, recordOf } from "#core/objects";
import type { Observer } from "#engine/bot";
import { CURRENCIES } from "../content/currencies";
import type { Fork } from "../content/places";
import { seconds, ticks } from "../content/time";
import { TECHNIQUE_PAIRS, type Technique } from "../content/upgrades";
import type { RealmEvent } from "../events";
import type { Realm } from "../state/realm";
import { balance, incomePerSecond } from "../systems/purse";
import type { RealmTypes } from "../types";
import { viewAscension } from "../view/ending";
import { viewRealm } from "../view/view";
import { idleCurrencies } from "./shopping";
import type { ErrandId } from "../content/errands";
import type { RegionId } from "../content/regions";

const SHOPPING_CHECK_TICKS = ticks(15);

const MARKED_BY = {
  firstWorker: (event) => event.type === "arrived" && event.who === "worker",
  scout: (event) => event.type === "upgraded" && event.upgrade === "scout",
  firstTower: (event) => event.type === "towerBegun",
  firstShadow: (event) => event.type === "shadowEmerged",
  firstRuin: (event) => event.type === "investigated" && event.kind === "ruin",
  firstRoute: (event) => event.type === "routeOpened",
  secondCartographer: (event) => event.type === "milestone" && event.milestone === "multiExplorer",
  halfCharted: (event) => event.type === "milestone" && event.milestone === "mapMaker",
  ascension: (event) => event.type === "beaconHeld",
} satisfies Record<string, (event: RealmEvent) => boolean>;

export type PacingKey = keyof typeof MARKED_BY;
const PACING_KEYS = keysOf(MARKED_BY);

/** The first minute is left out of the longest lull. */
const LULLS_FROM = ticks(60);
/** These end a lull, as a wave or a front does for as long as it is on the map. */
const STIRRING: RealmEvent["type"][] = ["relicChosen", "commissionDone", "placeNamed"];

export interface RealmReport {
  tiles: number;
  charted: number;
  held: number;
  ruins: number;
  cp: number;
  /** That, and what achievements paid while it was watched. */
  cpEarned: number;
  cpMultiplier: number;
  torchWait: number;
  /** Game seconds, or null if not reached while watched. */
  times: Record<PacingKey, number | null>;
  /** Units and towers lost, before and after half the map was charted. */
  losses: { early: number; late: number };
  /** The share of checks at which every currency had something worth buying. */
  worthBuying: number;
  region: RegionId;
  errand: ErrandId;
  storyFragments: number;
  beaconTries: number;
  waves: { held: number; lost: number };
  gold: number;
  goldPerMinute: number;
  /** The Gold in hand, in seconds of income: the median over the second half of what was watched. */
  goldSeconds: number;
  /** In seconds, the longest stretch with no wave, front, relic, commission or named place. */
  longestLull: number;
  /** How often each fork and each technique was taken. */
  choices: Partial<Record<Fork | Technique, number>>;
}

function choiceIn(event: RealmEvent): Fork | Technique | undefined {
  if (event.type === "towerForked") return event.fork;
  return event.type === "upgraded" ? TECHNIQUE_PAIRS.flat().find((id) => id === event.upgrade) : undefined;
}

/** Measures a run as it is played. It reads the whole state, and so has no say in the play. */
export class RealmObserver implements Observer<RealmTypes> {
  private readonly times = recordOf(PACING_KEYS, (): number | null => null);
  private readonly losses = { early: 0, late: 0 };
  private readonly bestIncome = recordOf(CURRENCIES, () => 0);
  private partyTicks = 0;
  private waitingTicks = 0;
  private checks = 0;
  private idleChecks = 0;
  private readonly hoards: number[] = [];
  private readonly choices: RealmReport["choices"] = {};
  private cpFromAchievements = 0;
  private lull = 0;
  private longestLull = 0;

  observe(realm: Realm, events: RealmEvent[]): void {
    for (const event of events) {
      for (const key of PACING_KEYS) if (MARKED_BY[key](event)) this.times[key] ??= seconds(realm.tick);
      const choice = choiceIn(event);
      if (choice) this.choices[choice] = (this.choices[choice] ?? 0) + 1;
      if (event.type === "achievementsPaid") this.cpFromAchievements += event.cp;
      if (event.type === "lost") this.losses[realm.milestones.includes("mapMaker") ? "late" : "early"]++;
    }
    const isStirred = realm.fronts.length > 0 || events.some(({ type }) => STIRRING.includes(type));
    this.lull = isStirred || realm.tick <= LULLS_FROM ? 0 : this.lull + 1;
    this.longestLull = Math.max(this.longestLull, this.lull);
    this.partyTicks += realm.cartographers.length;
    for (const unit of realm.cartographers) if (unit.doing === "needsTorches") this.waitingTicks++;

    if (realm.tick % SHOPPING_CHECK_TICKS !== 0) return;
    for (const currency of CURRENCIES) {
      this.bestIncome[currency] = Math.max(this.bestIncome[currency], incomePerSecond(realm, currency));
    }
    this.hoards.push(balance(realm, "gold") / Math.max(1, incomePerSecond(realm, "gold")));
    this.checks++;
    if (idleCurrencies(viewRealm(realm), this.bestIncome).length > 0) this.idleChecks++;
  }

  sample(realm: Realm): Record<string, number> {
    const lists = ["cartographers", "workers", "merchants", "towers", "routes", "shadows"] as const;
    return {
      charted: realm.charted,
      held: realm.held,
      ...recordOf(CURRENCIES, (currency) => balance(realm, currency)),
      goldIncome: incomePerSecond(realm, "gold"),
      torchIncome: incomePerSecond(realm, "torches"),
      ...recordOf(lists, (list) => realm[list].length),
    };
  }

  report(realm: Realm): RealmReport {
    const { cp, multiplier } = viewAscension(realm);
    return {
      tiles: tileCount(realm),
      charted: realm.charted,
      held: realm.held,
      ruins: realm.tally.ruinsInvestigated,
      cp,
      cpEarned: cp + this.cpFromAchievements,
      cpMultiplier: multiplier,
      torchWait: this.waitingTicks / Math.max(1, this.partyTicks),
      times: { ...this.times },
      losses: { ...this.losses },
      worthBuying: 1 - this.idleChecks / Math.max(1, this.checks),
      region: realm.region,
      errand: realm.errand.kind,
      storyFragments: realm.storyFragments,
      beaconTries: realm.beacon.tries,
      waves: { held: realm.waves.held, lost: realm.waves.lost },
      gold: Math.floor(balance(realm, "gold")),
      goldPerMinute: Math.round(60 * incomePerSecond(realm, "gold")),
      goldSeconds: this.hoards.length > 0 ? median(this.hoards.slice(this.hoards.length >> 1)) : 0,
      longestLull: seconds(this.longestLull),
      choices: { ...this.choices },
    };
  }
}
