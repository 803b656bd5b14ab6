// Each formation as one body, wherever its members have got to in the playback.
import type { Vector } from "#core/vector";
import { isEnemy } from "#games/clans/rulebook/board";
import { leaderOf, membersOf } from "#games/clans/rulebook/formations/members";
import { isResting } from "#games/clans/rulebook/rest";
import { awaitsOrders } from "#games/clans/rulebook/waiting";
import type { Duty, Formation } from "#games/clans/state/formations";
import type { Colour } from "#stage/colour";
import type { Art } from "#stage/sprites/art";
import { PAINT } from "#stage/sprites/palette";
import { INK } from "#stage/sprites/pen";
import { badgeArt } from "#stage/sprites/signs";
import { formatNumber } from "#ui";
import { CLAN_COLOURS } from "../art/colours";
import type { Figure } from "../effects/figures";
import type { CLANS_ICONS } from "../icons/icons";
import { readyArt, tokenArt } from "./art/badges";
import { shrinker, spent } from "./art/finishes";
import { standardArt } from "./art/standards";
import { type Coat, drawBand } from "./bands";
import { SIGN_DEPTH, type Scene } from "./scene";

interface Placed {
  figure: Figure;
  feet: Vector;
}

/** From its bearer's feet, in world units. From afar the bearer is not drawn. */
const STANDARD_LIFT = { overhead: 45, alone: 14 };
const AFAR = 0.78;
const fromAfar = shrinker(AFAR);
const DUTY_ICONS: Record<Duty["kind"], keyof typeof CLANS_ICONS> = {
  wait: "wait",
  defend: "defend",
  patrol: "patrol",
  advance: "advance",
  march: "move",
};

function rimOf({ view, tones, formation }: Scene, { id, seat }: Formation): Colour | null {
  return id === formation?.id ? tones.chosen : isEnemy(view, seat) ? tones.bad : null;
}

function drawStandard(scene: Scene, formation: Formation, { figure, feet }: Placed): void {
  const { view, signs, tones, distance, isMyTurn } = scene;
  const { seat, shape, duty } = formation;
  const lift = distance === "far" ? STANDARD_LIFT.alone : STANDARD_LIFT.overhead;
  const step = signs.magnify * (distance === "near" ? 1 : AFAR);
  const hang = (picture: Art, x: number, y: number): void =>
    signs.draw(
      distance === "near" ? picture : fromAfar(picture),
      feet.x + x * step,
      feet.y - lift + y * step,
      {
        depth: SIGN_DEPTH.standard,
        alpha: figure.presence,
      },
    );
  const members = membersOf(view, formation);
  const isInHand = isMyTurn && seat === view.seat;
  const standard = standardArt(view.clans[seat]?.id ?? view.clan.id, shape, rimOf(scene, formation));
  hang(isInHand && members.every(({ moves }) => moves === 0) ? spent(standard) : standard, 0, 0);
  hang(badgeArt(formatNumber(members.length), PAINT.parchment), 16, 11);
  if (isInHand && awaitsOrders(view, members[0]!))
    hang(readyArt(tones.good, members.every(isResting)), -15, -14);
  else if (duty && distance === "near") hang(tokenArt(DUTY_ICONS[duty.kind], PAINT.parchment), -18, -12);
}

/** Returns the ids of those who bear the standards. */
export function drawFormations(scene: Scene, placed: Placed[]): number[] {
  const { view } = scene;
  return view.formations.map((formation) => {
    const members = placed.filter(({ figure }) => figure.unit?.formation === formation.id);
    const { main, light } = CLAN_COLOURS[view.clans[formation.seat]?.id ?? view.clan.id];
    const rim = rimOf(scene, formation);
    const coats: Coat[] = [
      [INK, rim ? 3.4 : 2.4],
      [rim ?? light, rim ? 2.4 : 1.4],
      [INK, 0.5],
      [main, 0],
    ];
    const shown = members.filter(({ figure }) => figure.presence > 0.5);
    drawBand(
      scene.ground,
      shown.map(({ feet }) => feet),
      coats,
    );
    const { id } = leaderOf(view, formation);
    drawStandard(
      scene,
      formation,
      placed.find(({ figure }) => figure.id === id)!,
    );
    return id;
  });
}
