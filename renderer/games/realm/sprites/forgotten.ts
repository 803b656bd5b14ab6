// The forgotten at Wren's Ford. They go by the wall's clock, so that they still turn and wave once the run is over.
import { leastBy } from "#core/maths";
import { apart } from "#core/vector";
import { FORGOTTEN_MARKS } from "#games/realm/content/ford";
import type { WayfarerView } from "#games/realm/view/campaign-types";
import { clamp01, easeOut, fadeOut, frameAt, ramp } from "#stage/maths";
import { jitter } from "#stage/paint/noise";
import { glowArt } from "#stage/sprites/fire";
import { rippleArt } from "#stage/sprites/motes";
import { PAINT } from "#stage/sprites/palette";
import {
  FORGOTTEN_FRAMES,
  type ForgottenAct,
  faceOfForgotten,
  forgetMeNotsArt,
  forgottenArt,
  maskArt,
} from "../art/forgotten/forgotten";
import type { Actor } from "./actors";
import { drawActor } from "./draw-actor";
import { type Scene, above } from "./scene";

const WREN = FORGOTTEN_MARKS.length - 1;
const SECONDS = { appear: 1.5, turn: 2, mask: 3, greet: 3.5 };
const LOOP_SECONDS = { plead: 1.5, greet: 0.7, stand: 2 };

/** `seenFor` is null until it has been seen. */
function chooseFrame(
  scene: Scene,
  actor: Actor,
  seenFor: number | null,
  rejoicing: boolean,
): [ForgottenAct, number] {
  const loop = (act: keyof typeof LOOP_SECONDS): [ForgottenAct, number] => [
    act,
    frameAt(scene.time / LOOP_SECONDS[act] + jitter(actor.id), FORGOTTEN_FRAMES[act]),
  ];
  if (seenFor === null)
    return actor.walking ? ["come", frameAt(actor.paces, FORGOTTEN_FRAMES.come)] : loop("plead");
  if (seenFor < SECONDS.turn) return ["turn", frameAt(seenFor / SECONDS.turn, FORGOTTEN_FRAMES.turn)];
  return loop(rejoicing || seenFor < SECONDS.turn + SECONDS.greet ? "greet" : "stand");
}

/** They watch the nearest lantern, until Wren comes, and then they watch her. */
function turnToWatch({ view, actors }: Scene, actor: Actor, wren: Actor | undefined): void {
  const lanterns = view.cartographers.flatMap(({ id }) => actors.find("cartographer", id) ?? []);
  const watched = wren && wren !== actor ? wren : leastBy(lanterns, (lantern) => apart(lantern, actor));
  if (watched && !actor.walking && Math.abs(watched.x - actor.x) > 8) actor.flip = watched.x < actor.x;
}

function drawLonging(scene: Scene, actor: Actor): void {
  const swell = (scene.time / 2.6 + 0.4 + (scene.still ? 0 : jitter(actor.id))) % 1;
  const ripple = { scale: easeOut(swell), stretch: 0.5, alpha: 1 - swell };
  scene.underfoot.draw(rippleArt(PAINT.parchment, 40), actor.x, actor.y, ripple);
}

function drawRemembrance(scene: Scene, who: number, actor: Actor, seenFor: number): void {
  const { underfoot, air, still } = scene;
  const bloom = ramp(0.4, SECONDS.turn + 0.6, seenFor);
  underfoot.draw(glowArt(PAINT.lamplight, 52), actor.x, actor.y, { stretch: 0.5, alpha: bloom * 0.55 });
  underfoot.draw(forgetMeNotsArt, actor.x, actor.y + 1, { alpha: bloom, scale: still ? 1 : 0.5 + bloom / 2 });

  const drift = (seenFor - SECONDS.turn * 0.45) / SECONDS.mask;
  if (still || drift < 0 || drift >= 1) return;
  const { across, height } = faceOfForgotten(who);
  const side = (actor.flip ? -1 : 1) * air.magnify;
  const { x, y } = above(scene, actor, height + easeOut(drift) * 52);
  air.draw(maskArt, x + (across - Math.sin(drift * 5) * 7) * side, y, {
    flip: actor.flip,
    turn: -drift * 0.7 * Math.sign(side),
    alpha: fadeOut(drift, 0.7),
  });
}

export function drawForgotten(scene: Scene): void {
  const { actors, view } = scene;
  const gathering = view.wayfarers.filter(({ kind }) => kind === "forgotten");
  const child = gathering.find(({ ref }) => ref === WREN);
  const wren = child && actors.find("wayfarer", child.id);
  const seenFor = ({ doing }: WayfarerView, actor: Actor): number | null =>
    doing === "arrived" ? actors.since(actor, "veiled") : null;

  for (const one of gathering) {
    const actor = actors.find("wayfarer", one.id);
    if (!actor) continue;
    const [who, seen] = [one.ref ?? WREN, seenFor(one, actor)];
    if (seen === null) actor.last.veiled = actors.clock;
    if (seen === null || seen > SECONDS.turn) turnToWatch(scene, actor, wren);
    const picture = forgottenArt(who, ...chooseFrame(scene, actor, seen, child?.doing === "arrived"));
    drawActor(scene, actor, picture, {
      scale: 1,
      alpha: clamp01(actors.since(actor, "entered") / SECONDS.appear),
    });
    if (seen !== null) drawRemembrance(scene, who, actor, seen);
    else if (one.doing === "waiting") drawLonging(scene, actor);
  }
}
