// How a fight would go, blow by blow, from only what the player can see. It errs on the side of caution:
// the shadows near the quarry all join in at once, and nobody comes to help.
import { distance } from "#core/grid";
import { sumBy } from "#core/maths";
import { CARTOGRAPHER } from "../../content/folk";
import { SHADOWS } from "../../content/shadow-kinds";
import { SHADOW } from "../../content/threats";
import { LAIR } from "../../content/wilds";
import type { Cartographer, Shadow } from "../../state/entities";
import type { Realm } from "../../state/realm";
import type { Forecast } from "../../view/types";
import { blowOf, isSeen } from "../combat";
import { tileOf } from "../entities";
import { newShadowHp } from "../shadows";
import { reaches, towerDamage, towerHarm } from "../towers";
import type { Quarry } from "./fighting";
import { statsOf } from "./party";

/** A siege that would last longer than this is called lost. */
const LONGEST_FIGHT_SECONDS = 300;

/** `blow` and `scorched` are what it deals and what the towers deal it, each second. */
interface Foe {
  hp: number;
  blow: number;
  scorched: number;
}

export function forecastFight(realm: Realm, unit: Cartographer, { tile, body }: Quarry): Forecast {
  const attackDamage = Math.round(statsOf(realm, unit).attackDamage);
  const isLair = "nextBroodAt" in body;
  const isSealed = isLair && body.plunder !== null;
  const towers = isSealed ? [] : realm.towers.filter((tower) => reaches(realm, tower, tile));
  const fullHarm = sumBy(towers, (tower) => towerDamage(realm, tower));
  const foeOf = (shadow: Shadow): Foe => ({
    hp: shadow.hp,
    blow: blowOf(realm, shadow.kind) / SHADOWS[shadow.kind].attackSeconds,
    scorched: sumBy(towers, (tower) => towerHarm(realm, tower, shadow)),
  });
  const escort = realm.shadows.filter(
    (shadow) =>
      shadow !== body && isSeen(realm, shadow) && distance(realm, tileOf(shadow), tile) <= SHADOW.escortRange,
  );
  const quarry = isLair ? { hp: body.hp, blow: 0, scorched: fullHarm } : foeOf(body);
  const defenders = escort.map(foeOf);
  let hp = unit.hp;
  let seconds = 0;
  while (hp > 0 && quarry.hp > 0 && seconds < LONGEST_FIGHT_SECONDS) {
    const standing = defenders.filter((defender) => defender.hp > 0);
    // A shadow can be singled out, but a lair's defenders must be dealt with first.
    (isLair ? (standing[0] ?? quarry) : quarry).hp -= attackDamage;
    for (const foe of [quarry, ...standing]) foe.hp -= foe.scorched;
    if (isLair && quarry.hp > 0 && seconds % LAIR.broodSeconds === 0)
      defenders.push({ hp: newShadowHp(realm), blow: blowOf(realm, "wraith"), scorched: fullHarm });
    hp -= sumBy([quarry, ...defenders], (foe) => (foe.hp > 0 ? foe.blow : 0));
    seconds += CARTOGRAPHER.attackSeconds;
  }
  const hpLost = Math.ceil(unit.hp - Math.max(0, hp));
  return {
    wins: quarry.hp <= 0 && hp > 0,
    seconds,
    hp: unit.hp,
    hpLost,
    towers: towers.length,
    escort: escort.length,
  };
}
