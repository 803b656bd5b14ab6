// Carriers, who are seen to hurry from where they were to where they are.
import type { Hex } from "#core/hex";
import { moved } from "#core/vector";
import type { ClanId } from "#games/clans/content/clans";
import { CARRIERS } from "#games/clans/content/couriers";
import { isWater } from "#games/clans/content/ground";
import { groundAt } from "#games/clans/rulebook/ground";
import { carriersKnown, postOf } from "#games/clans/rulebook/post/posts";
import type { Carrier, ClansView } from "#games/clans/view/types";
import { between } from "#stage/geometry";
import { clamp01, frameAt } from "#stage/maths";
import { art, extent, variants } from "#stage/sprites/art";
import { PAINT } from "#stage/sprites/palette";
import { stand } from "../art/places/parts/placing";
import { drawLetter } from "../art/places/parts/post";
import { courierArt } from "../art/units/couriers/couriers";
import { UNIT_FRAMES, boatArt } from "../art/units/units";
import { coloursOf } from "../land/colours";
import { remembered, shrinker } from "./art/finishes";
import { OVER_PLACES, worldPoint } from "./positions";
import { type Painter, SIGN_DEPTH, type Scene } from "./scene";

const toScale = shrinker(0.62);
/** From the middle of a hex: clear of the units there, and of a carrier who is going the other way. */
const FEET = { outward: { x: -13, y: 8 }, homeward: { x: 13, y: 4 } };
const OVERHEAD = -38;
const SECONDS_PER_HEX = 0.3;

/** It sets a carrier off from a crowded quarter. */
const HALO = art(extent(24, 38, 10), (pen) => pen.glow(0, -14, 24, PAINT.flameHeart, 0.95));

/** A carrier's sign is a letter under its clan's seal. */
const sealArt = variants(extent(13, 10), (pen, clan: ClanId | null) =>
  stand(pen, [0, 0, 1.4], () => drawLetter(pen, coloursOf(clan).main)),
);

/** The hexes that a carrier is seen to cross, and when it began to. */
interface Dash {
  hexes: Hex[];
  began: number;
}

/** Along its route if that is known. One who has only just set out is simply there. */
function dashTo(view: ClansView, carrier: Carrier, from: Hex | undefined): Hex[] {
  const { hex } = carrier;
  const route = postOf(view, carrier)?.route;
  if (from === undefined) return [hex];
  if (!route) return groundAt(view, hex).works === "city" ? [hex] : [from, hex];
  const [start, end] = [route.indexOf(from), route.indexOf(hex)];
  return start >= 0 && start < end ? route.slice(start, end + 1) : [hex];
}

/** Returns whether it is still moving. */
function drawCarrier(scene: Scene, carrier: Carrier, { hexes, began }: Dash, now: number): boolean {
  const { view, standing, signs, still, distance } = scene;
  const { seat, to, kind } = carrier;
  const legs = hexes.length - 1;
  const gone = still ? legs : Math.min(legs, (now - began) / SECONDS_PER_HEX);
  const leg = Math.max(0, Math.min(legs - 1, Math.floor(gone)));
  const [from, onto] = [worldPoint(view, hexes[leg]!), worldPoint(view, hexes[leg + 1] ?? hexes[leg]!)];
  const { x, y } = moved(
    between(from, onto, clamp01(gone - leg)),
    seat < (to ?? 0) ? FEET.outward : FEET.homeward,
  );
  const clan = view.clans[seat]?.id ?? null;
  const lift = distance === "far" ? 0 : OVERHEAD;
  signs.draw(sealArt(clan), x, y + lift, {
    depth: SIGN_DEPTH.badge,
  });
  if (distance === "far") return gone < legs;

  const under = hexes[Math.round(gone)]!;
  const frame = gone < legs ? 1 + frameAt(gone % 1, UNIT_FRAMES - 1) : 0;
  const isAfloat = isWater(groundAt(view, under)) && !CARRIERS[kind].flies;
  const picture = toScale(isAfloat ? boatArt(clan) : courierArt(kind, clan, frame));
  const goal = postOf(view, carrier)?.route.at(-1);
  const flip = (gone < legs || goal === undefined ? onto : worldPoint(view, goal)).x < from.x;
  standing.draw(HALO, x, y, { depth: OVER_PLACES });
  standing.draw(view.sight[under] ? picture : remembered(picture), x, y, { flip, depth: OVER_PLACES + y });
  return gone < legs;
}

/** `wake` asks for another frame. */
export function carrierPainter(wake: () => void): Painter {
  let dashes = new Map<string, Dash>();
  return (scene) => {
    const { view } = scene;
    const now = performance.now() / 1000;
    const earlier = dashes;
    dashes = new Map();
    for (const carrier of carriersKnown(view)) {
      const key = [carrier.seat, carrier.to].join();
      const last = earlier.get(key);
      const from = last?.hexes.at(-1);
      const dash = from === carrier.hex ? last! : { hexes: dashTo(view, carrier, from), began: now };
      dashes.set(key, dash);
      if (drawCarrier(scene, carrier, dash, now)) wake();
    }
  };
}
