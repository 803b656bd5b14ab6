// What is found in villages and lairs.
import { type Hex, hexDistance, hexesWithin } from "#core/hex";
import { leastBy } from "#core/maths";
import { pick, pickWeighted } from "#core/random";
import { TREASURES, TREASURE_IDS, type TreasureId } from "../content/treasures";
import { UNITS } from "../content/units";
import { LAIRS, WELCOMES, WELCOME_IDS, type WelcomeId } from "../content/wilds";
import type { Clan, Unit } from "../state/entities";
import type { World } from "../state/world";
import { tell } from "./news";
import { changeGround, reveal } from "./sight";
import { diceOf, roll } from "./undo";
import { raiseUnitNear } from "./units";

export function findTreasure(world: World, clan: Clan, id: TreasureId, hex: Hex): void {
  clan.treasures.push(id);
  tell(world, clan.seat, { type: "treasureFound", subject: `treasures.${id}` }, hex);
}

function unfound({ treasures }: Clan): TreasureId[] {
  return TREASURE_IDS.filter((id) => TREASURES[id].craft === null && !treasures.includes(id));
}

function findAnyTreasure(world: World, clan: Clan, hex: Hex): void {
  const id = pick(diceOf(world), unfound(clan));
  if (id) findTreasure(world, clan, id, hex);
}

export function enterVillage(world: World, { seat, hex }: Unit): void {
  const clan = world.clans[seat]!;
  const home = leastBy(world.cities, (city) =>
    city.seat === seat ? hexDistance(world, city.hex, hex) : Infinity,
  );
  const welcomes: Record<WelcomeId, ((amount: number) => unknown) | null> = {
    gold: (amount) => (clan.gold += amount),
    lore: (amount) => (clan.science += amount),
    settlers: home ? (amount) => (home.size += amount) : null,
    maps: (radius) => reveal(world, seat, hexesWithin(world, hex, radius)),
    warrior: () => raiseUnitNear(world, seat, "warrior", hex),
    worker: () => raiseUnitNear(world, seat, "worker", hex),
    treasure: unfound(clan).length > 0 ? () => findAnyTreasure(world, clan, hex) : null,
  };
  const id = pickWeighted(diceOf(world), WELCOME_IDS, (each) => (welcomes[each] ? WELCOMES[each].odds : 0))!;
  const { amount } = WELCOMES[id];
  changeGround(world, hex, { works: null });
  tell(world, seat, { type: "villageFound", subject: `welcomes.${id}`, amount }, hex);
  welcomes[id]!(amount);
}

export function clearLair(world: World, { seat, hex }: Unit): void {
  const clan = world.clans[seat]!;
  const { beast } = world.lairs.find((lair) => lair.hex === hex)!;
  const { tier } = UNITS[beast];
  const amount = tier * LAIRS.goldPerTier;
  world.lairs = world.lairs.filter((lair) => lair.hex !== hex);
  clan.gold += amount;
  clan.deeds.lairs++;
  changeGround(world, hex, { works: null });
  tell(world, seat, { type: "lairCleared", subject: `units.${beast}`, amount }, hex);
  if (roll(world, 1, 100) <= tier * LAIRS.treasureChance) findAnyTreasure(world, clan, hex);
}
