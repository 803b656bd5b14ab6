// The figures that a subject's description takes from the tables.
import { CITY, TRADE_ROUTE } from "#games/clans/content/cities";
import { FORMATION_SHAPES, type FormationShape } from "#games/clans/content/formations";
import { CROWDED_SIZE } from "#games/clans/content/happiness";
import { SUPPLY } from "#games/clans/content/resources";
import type { Subject } from "#games/clans/content/subjects";
import { PEACE_TURNS, WORLD_DOMINATION } from "#games/clans/content/victory";
import { CAPTURE, MODIFIERS, MOST_FORTIFIED, SIEGE } from "#games/clans/content/war";
import { WELCOMES } from "#games/clans/content/wilds";
import { formatSigned, formatTimes } from "#ui/numbers";
import { percent, signedPercent } from "./numbers";

function shapeBlanks(shape: FormationShape): object {
  const { attacking = 0, defending = 0, flanked = 100, moves = 0, focus = 0 } = FORMATION_SHAPES[shape];
  return {
    attacking: signedPercent(attacking),
    defending: signedPercent(defending),
    flanked: formatTimes(flanked / 100),
    moves: formatSigned(moves),
    focus: percent(focus),
  };
}

export const BLANKS: Partial<Record<Subject, () => object>> = {
  "lines.line": () => shapeBlanks("line"),
  "lines.column": () => shapeBlanks("column"),
  "lines.wedge": () => shapeBlanks("wedge"),
  "lines.diamond": () => shapeBlanks("diamond"),
  "lines.citizens": () => ({
    science: CITY.citizen.science,
    food: CITY.foodPerCitizen,
    defenders: SIEGE.citizensPerStrength,
  }),
  "lines.eaten": () => ({ food: CITY.foodPerCitizen }),
  "lines.unrest": () => ({ turns: CAPTURE.unrestTurns }),
  "lines.soldWork": () => ({ production: CITY.productionPerGold }),
  "lines.crowding": () => ({ size: CROWDED_SIZE }),
  "lines.tradeRoutes": () => ({ gold: TRADE_ROUTE.gold, citizens: TRADE_ROUTE.citizensPerGold }),
  "lines.spareSupply": () => ({
    each: signedPercent(SUPPLY.productionPerSpare),
    most: signedPercent(SUPPLY.mostProduction),
  }),
  "lines.flanking": () => ({ amount: signedPercent(MODIFIERS.flanking) }),
  "lines.fortified": () => ({
    amount: signedPercent(MODIFIERS.fortified),
    most: signedPercent(MODIFIERS.fortified * MOST_FORTIFIED),
  }),
  "lines.acrossRiver": () => ({ amount: signedPercent(MODIFIERS.acrossRiver) }),
  "lines.shortage": () => ({ amount: signedPercent(MODIFIERS.shortage) }),
  "lines.embarked": () => ({ amount: signedPercent(MODIFIERS.embarked) }),
  "lines.wounds": () => ({ amount: signedPercent(MODIFIERS.wounds) }),
  "lines.garrison": () => ({ share: percent(SIEGE.garrison) }),
  "lines.cityShot": () => ({ share: percent(SIEGE.shot), range: SIEGE.range }),
  "units.tribe": () => ({ size: CITY.tribeSize }),
  "units.founder": () => ({ step: CITY.founderCostStep }),
  "victories.worldDomination": () => ({ claimed: percent(WORLD_DOMINATION.claimed) }),
  "victories.worldPeace": () => ({ turns: PEACE_TURNS }),
  "welcomes.gold": () => ({ amount: WELCOMES.gold.amount }),
  "welcomes.lore": () => ({ amount: WELCOMES.lore.amount }),
  "welcomes.maps": () => ({ amount: WELCOMES.maps.amount }),
  "wonders.greatMoot": () => ({ turns: PEACE_TURNS }),
};
