// @vitest-environment happy-dom
// What the Great Map says of an errand, a twist, a reward or a level of deeper fog is held to what then happens.
import { describe, expect, test } from "vitest";
import { keysOf } from "#core/objects";
import { newProfile } from "#games/catalogue";
import { HANDICAPS } from "#games/realm/content/deeper-fog";
import { OFFERED_ERRANDS } from "#games/realm/content/errands";
import { CHARTED_GATES } from "#games/realm/content/progress";
import { REWARDS, REWARD_IDS } from "#games/realm/content/rewards";
import { TWISTS, TWIST_IDS } from "#games/realm/content/twists";
import { realmGame } from "#games/realm/definition";
import { NO_BAGGAGE } from "#games/realm/state/campaign";
import { goalsOf } from "#games/realm/systems/errands/progress";
import { balance } from "#games/realm/systems/purse";
import { craftOffer } from "#games/realm/commands/crafts";
import {
  depthAbout,
  errandText,
  handicapText,
  rewardText,
  toUnlock,
  twistTexts,
} from "#screens/realm/panels/descriptions";
import { numbersIn } from "#tests/renderer/games/cards";
import { about, at, block, nearest } from "#tests/sim-worker/games/realm/scene";
import { english } from "#tests/support/english";
import { frontStrength } from "./campaign-gauges";
import { plain } from "./gauges";
import { GAUGES, expectSentence } from "./sentences";

const { content } = english;

/** A scene that was chosen so on the Great Map. */
const chosen =
  (choice, begin = plain) =>
  (setting) =>
    begin({ ...setting, ...choice });

const deep = (depth: number) => chosen({ depth, profile: { ended: true, deepest: depth } });

const FINE_GAUGES = {
  ...GAUGES,
  frontStrength,
  /** A shadow rises only on the half second, which hides a small change. The pressure behind it shows one. */
  shadowRate: (begin) => begin({ haunted: true }).wait(1).realm.shadowPressure,
};

/** A share of a blow needs a blow to be a share of. */
const trained = (setting) => plain(setting).buy("combatTraining", 3);

/** These are found as a real expedition sets out, so each is given that and not a scene. */
const AT_THE_START = {
  startingGold: (realm) => balance(realm, "gold"),
  startingTorches: (realm) => balance(realm, "torches"),
  startingKnowledge: (realm) => balance(realm, "knowledge"),
  startingRelics: (realm) => realm.relicOffers.length,
  startingParty: (realm) => realm.cartographers.length,
  craftPrice: (realm) => craftOffer(realm).price.amber,
};

const setOut = (setup, profile = {}) =>
  realmGame.start({ seed: "cards", ...setup }, { ...newProfile(), ...profile });

describe.each(TWIST_IDS)("the twist %s", (twist) => {
  test.each(["gift", "cost"] as const)("does what its %s says", (side) => {
    const string = content.twists[twist][side];
    const before = string.includes("attackDamage") ? trained : plain;
    expectSentence(twistTexts(twist)[side], string, before, chosen({ twist }, before), FINE_GAUGES);
  });

  test("leaves out no figure that has a gauge", () => {
    const { gift, cost } = TWISTS[twist];
    const told = content.twists[twist].gift + content.twists[twist].cost;
    expect([...gift, ...cost].filter(({ stat }) => stat in GAUGES && !told.includes(stat))).toEqual([]);
  });
});

test.each(HANDICAPS.map(({ stat }, index) => [index + 1, stat] as const))(
  "level %i of the deeper fog does to %s what it says",
  (level, stat) => {
    const says = [handicapText(level), content.handicaps[stat]] as const;
    if (!(stat in AT_THE_START)) return expectSentence(...says, deep(level - 1), deep(level), FINE_GAUGES);
    const atDepth = (depth) =>
      setOut({ region: "verdantWilds", depth: String(depth) }, { ended: true, deepest: level });
    expectSentence(...says, atDepth(level - 1), atDepth(level), AT_THE_START);
  },
);

test("a level of the deeper fog pays what it says", () => {
  expectSentence(depthAbout(), content.depth.about, plain, deep(1));
});

test.each(REWARD_IDS)("the reward %s gives what it says", (reward) => {
  const says = [rewardText(reward), content.rewards[reward].about] as const;
  if (REWARDS[reward].thisRun.length > 0) expectSentence(...says, plain, chosen({ reward }));
  else expectSentence(...says, setOut({}), setOut({}, { baggage: { ...NO_BAGGAGE, reward } }), AT_THE_START);
});

test.each(OFFERED_ERRANDS)(
  "the errand %s has the goals that it says, and needs as much charted",
  (errand) => {
    const goals = goalsOf(setOut({ errand })).length;
    const charted = about(
      GAUGES.chartedToLight!(chosen({ errand, goals: [at(5), at(9)], road: block(5, 9) })),
      0.006,
    );
    expect(numbersIn(errandText(errand))).toEqual(goals > 0 ? [goals, charted] : [charted]);
  },
);

test.each(keysOf(CHARTED_GATES))("under an errand, %s opens at the share that it says", (unlock) => {
  const begin = chosen({ errand: "lairs", newcomer: true });
  const [share] = numbersIn(toUnlock(unlock, begin({}).view.figures));
  const opensAt = (charted: number) =>
    begin({}).chart(nearest(charted)).wait(1).view.unlocked.includes(unlock);
  expect([opensAt(share - 0.011), opensAt(share + 0.011)]).toEqual([false, true]);
});
