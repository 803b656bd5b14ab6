import { type Counted, counted } from "#kingdom/achievements";
import { TECH_IDS } from "./techs";
import type { VictoryId } from "./victory";

export type Measure =
  | "kills"
  | "cities"
  | "techs"
  | "wonders"
  | "treasures"
  | "lairs"
  | "captures"
  | "goldenAges"
  | "promotions"
  | VictoryId;

/** Each is measured within one game, of a clan that a person plays. They pay nothing. */
export const ACHIEVEMENTS = {
  firstBlood: counted("kills", 1),
  founder: counted("cities", 2),
  empireBuilder: counted("cities", 8),
  scholar: counted("techs", 12),
  archmage: counted("techs", TECH_IDS.length),
  wonderWright: counted("wonders", 4),
  hoarder: counted("treasures", 8),
  lairBreaker: counted("lairs", 3),
  gatesThrownDown: counted("captures", 1),
  ageUponAge: counted("goldenAges", 3),
  longbeard: counted("promotions", 4),
  highKing: counted("domination", 1),
  underOneMountain: counted("worldDomination", 1),
  grudgesSettled: counted("worldPeace", 1),
  lastWord: counted("score", 1),
} as const satisfies Record<string, Counted<Measure>>;
export type AchievementId = keyof typeof ACHIEVEMENTS;
