import { type Tile, disc, distance } from "#core/grid";
import { chance } from "#core/random";
import { SHADOWS, type ShadowKind } from "../content/shadow-kinds";
import { SHADOW } from "../content/threats";
import type { Combatant, Striker } from "../events";
import type { Lair, Shadow } from "../state/entities";
import type { Realm } from "../state/realm";
import { announce } from "./announce";
import { countDeed } from "./deeds";
import { dropAt } from "./drops";
import { tileOf, without } from "./entities";
import { heldShare, isCharted, isHeld } from "./land";
import { earnAt, grantAt } from "./purse";
import { CINDER } from "../content/natures";

export interface Fighter<Kind = Combatant> {
  kind: Kind;
  id: number;
  tile: Tile;
}

/** A shadow shows on held ground and in the fog that borders it. One that was announced, or has robbed, shows anywhere. */
export function isSeen(realm: Realm, shadow: Shadow): boolean {
  const tile = tileOf(shadow);
  if (isHeld(realm, tile) || shadow.front !== null || shadow.loot > 0 || realm.cover.shroud[tile])
    return true;
  return disc(realm, tile, 1.5).some((near) => isHeld(realm, near));
}

export function blowOf(realm: Realm, kind: ShadowKind): number {
  return Math.round(realm.stats.shadowDamage * SHADOWS[kind].damage);
}

/** A lair sleeps until it is charted, and from then until it is razed it breeds shadows and can be struck. */
export function isAwake(realm: Realm, lair: Lair): boolean {
  return lair.hp > 0 && isCharted(realm, lair.tile);
}

/** Returns whether the blow was the last. */
export function strike(
  realm: Realm,
  by: Fighter<Striker>,
  target: Fighter,
  body: { hp: number },
  damage: number,
): boolean {
  body.hp = Math.max(0, body.hp - damage);
  const { kind: who, id, tile } = target;
  announce(realm, { type: "struck", by: by.kind, byId: by.id, from: by.tile, who, id, tile, damage });
  return body.hp === 0;
}

export function strikeShadow(realm: Realm, by: Fighter<Striker>, shadow: Shadow, damage: number): void {
  const target = { kind: "shadow", id: shadow.id, tile: tileOf(shadow) } as const;
  if (strike(realm, by, target, shadow, damage)) banish(realm, shadow, by.kind);
}

/** It leaves anyone whom it burns on their feet, however barely. */
function burst(realm: Realm, tile: Tile): void {
  announce(realm, { type: "cinderBurst", tile });
  for (const unit of realm.cartographers) {
    const damage = Math.min(CINDER.burstDamage, unit.hp - 1);
    if (damage <= 0 || distance(realm, tileOf(unit), tile) > CINDER.burstRadius) continue;
    unit.hp -= damage;
    announce(realm, { type: "burnt", who: "cartographer", id: unit.id, tile: tileOf(unit), damage });
  }
}

function banish(realm: Realm, shadow: Shadow, by: Striker): void {
  const tile = tileOf(shadow);
  const { shadowScrollChance, torchesPerShadow } = realm.stats;
  const bounty = realm.stats.shadowBounty * SHADOWS[shadow.kind].bounty;
  const { influence, gold, scrollPerLevel } = SHADOW;
  realm.shadows = without(realm.shadows, shadow);
  realm.tally.shadowsBanished++;
  announce(realm, { type: "shadowBanished", id: shadow.id, kind: shadow.kind, tile, by });
  if (shadow.kind === "cinder") burst(realm, tile);
  if (shadow.loot > 0) {
    grantAt(realm, tile, { gold: shadow.loot }, "recovered");
    countDeed(realm, "thievesCaught");
  }

  dropAt(realm, tile, "sparkle", (influence.base + influence.perLevel * shadow.level) * bounty);
  dropAt(realm, tile, "coin", gold.base * (1 + gold.perHeldPercent * 100 * heldShare(realm)) * bounty);
  if (chance(realm.random.shadows, shadowScrollChance))
    dropAt(realm, tile, "scroll", scrollPerLevel * shadow.level);
  if (torchesPerShadow > 0) earnAt(realm, tile, { torches: torchesPerShadow }, "relic");
}
