import { type Hex, hexDistance } from "#core/hex";
import { POST } from "../../content/couriers";
import { WILD } from "../../content/seats";
import { catcherOf } from "../../rulebook/post/carriers";
import { carrierOf } from "../../rulebook/post/posts";
import type { Unit } from "../../state/entities";
import type { MapPost } from "../../state/posts";
import type { World } from "../../state/world";
import type { Carrier } from "../../view/types";
import { tell } from "../news";
import { readMap, takePouch } from "./maps";

/** If an enemy is waiting on the hex, the map is theirs to read. Returns whether one was. */
export function waylay(world: World, post: MapPost, carrier: Carrier, hex: Hex): boolean {
  const seat = catcherOf(world, carrier, hex)?.seat;
  if (seat === undefined) return false;
  const pouch = takePouch(world, post)!;
  post.caughtAt = hex;
  const subject = `couriers.${carrier.kind}` as const;
  tell(world, [seat, post.from, post.to], { type: "carrierCaught", subject, seat, other: post.from }, hex);
  if (seat !== WILD) readMap(world, seat, pouch);
  return true;
}

/** The unit has stepped, and may have come up to a carrier or left one unguarded. Returns whether any was caught. */
export function catchCarriers(world: World, unit: Unit): boolean {
  let isCaught = false;
  for (const post of world.posts) {
    const carrier = carrierOf(post);
    if (!carrier || hexDistance(world, unit.hex, carrier.hex) > POST.catchRange) continue;
    if (waylay(world, post, carrier, carrier.hex)) isCaught = true;
  }
  return isCaught;
}
