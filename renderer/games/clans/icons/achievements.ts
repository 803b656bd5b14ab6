import type { AchievementId } from "#games/clans/content/achievements";
import type { Glyph } from "#ui/icon";
import { CLANS_ICONS as ICON } from "./icons";

export const ACHIEVEMENT_ICONS: Record<AchievementId, Glyph> = {
  firstBlood: ICON.strength,
  founder: ICON.found,
  empireBuilder: ICON.city,
  scholar: ICON.research,
  archmage: { ...ICON.research, seal: ICON.score },
  wonderWright: ICON.wonder,
  hoarder: ICON.buy,
  lairBreaker: { ...ICON.lair, seal: ICON.strength },
  gatesThrownDown: ICON.raze,
  ageUponAge: ICON.goldenAge,
  longbeard: { ...ICON.citizen, seal: ICON.experience },
  highKing: { ...ICON.capital, seal: ICON.victory },
  underOneMountain: { ...ICON.grid, seal: ICON.victory },
  grudgesSettled: { ...ICON.peace, seal: ICON.victory },
  lastWord: { ...ICON.chronicle, seal: ICON.victory },
};
