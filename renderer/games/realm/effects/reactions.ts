// How the map answers each thing that happens. A new kind of event does not compile until it is listed here.
import type { Tile } from "#core/grid";
import type { Vector } from "#core/vector";
import { DROPS } from "#games/realm/content/currencies";
import { HINT } from "#games/realm/content/progress";
import type { Stat } from "#games/realm/content/stats";
import { isVillage } from "#games/realm/content/wilds";
import type { Combatant, PaySource, RealmEvent } from "#games/realm/events";
import type { Colour } from "#stage/colour";
import { TILE_SIZE, between, worldCentre } from "#stage/geometry";
import { easeOut, fadeOut, lerp } from "#stage/maths";
import { PAINT } from "#stage/sprites/palette";
import { BEACON_HEIGHT } from "../art/beacon";
import { CURRENCY_COLOURS } from "../art/currency-colours";
import { GOODS_COLOURS } from "../art/goods";
import { bubbleArt, rankArt } from "../art/signs";
import { dropArt } from "../art/trinkets";
import { byId } from "../lookups";
import { isHushed } from "../sprites/hush";
import { footOf } from "../sprites/positions";
import { type Scene, above, signAt } from "../sprites/scene";
import { courseThrough, traceLine } from "../sprites/traces";
import { plotOf } from "../sprites/villages";
import { t } from "../text";
import { showBanishing, showBlow, showBurn, showLoss, showRazing } from "./combat";
import { ERRAND_REACTIONS, showKindling } from "./errands";
import { showThrow } from "./flares";
import { type Reactions, bless, blessParty, celebrate, over, ring } from "./flourishes";
import { WALL_RADIUS, showBreaking, showHalt, showOverrun, showRobbery } from "./fronts";
import { NATURE_REACTIONS } from "./natures";
import { showFlameStruck, showRelighting, showSmothering } from "./smothering";
import { SPRAYS, halo, sparks } from "./sprays";

const MOST_TILE_PUFFS = 6;
const WAGES: readonly PaySource[] = ["delivery", "trade", "tower", "drop", "market"];

/** Who glows when a stat is upgraded, if not the cartographers. */
const BENEFICIARIES: Partial<Record<Stat, Combatant>> = {
  harvestSeconds: "worker",
  workerSpeed: "worker",
  workerYield: "worker",
  workersPerNode: "worker",
  merchantYield: "merchant",
  towerDamage: "tower",
  towerRadius: "tower",
  towerStartLevel: "tower",
  towerUpkeep: "tower",
};

/** A few tiles from all over the list. */
function someOf(tiles: Tile[], most = MOST_TILE_PUFFS): Tile[] {
  return tiles.filter((_, index) => index % Math.ceil(tiles.length / most) === 0);
}

/** Where a payment's numbers start: clear of the tower's flame, and to one side of the camp's. */
function tillOf(scene: Scene, tile: Tile, source: PaySource): Vector {
  const { x, y } = over(scene, tile, source === "tower" ? 66 : 48);
  return { x: tile === scene.view.camp ? x + 62 * scene.standing.magnify : x, y };
}

function sweepRoad(scene: Scene, path: Tile[], colour: Colour): void {
  const course = courseThrough(scene, path);
  scene.effects.play(1.4, (later, progress) => {
    const drawn = later.still ? course : course.slice(0, Math.ceil(course.length * easeOut(progress * 1.4)));
    traceLine(later, drawn, "arrows", colour, fadeOut(progress, 0.3));
  });
}

function shockwave(scene: Scene, colour: Colour): void {
  const camp = footOf(scene.view, scene.view.camp);
  for (const wave of [0, 1, 2]) scene.effects.ripple(camp, colour, 7 * TILE_SIZE, 1.3, wave * 0.22);
  scene.effects.burst(SPRAYS.fireworks, above(scene, camp, BEACON_HEIGHT));
}

/** The purse and the story are the overlay's to show, and the sky is drawn from the view. */
function nothingOnTheMap(): void {}

const REACTIONS: Reactions = {
  ...NATURE_REACTIONS,
  ...ERRAND_REACTIONS,
  lifted(scene, { tile, tiles, newlyCharted }) {
    if (newlyCharted > 0) scene.effects.ripple(footOf(scene.view, tile), PAINT.magic, 1.5 * TILE_SIZE);
    const spray = newlyCharted > 0 ? SPRAYS.charted : SPRAYS.fogCinder;
    for (const each of someOf(tiles)) scene.effects.burst(spray, worldCentre(scene.view, each));
  },
  groundLost(scene, { tiles }) {
    for (const tile of someOf(tiles, 3)) scene.effects.burst(SPRAYS.fogBank, worldCentre(scene.view, tile));
  },
  hinted: (scene, { tile }) => celebrate(scene, tile, PAINT.magic, HINT.radius * TILE_SIZE),
  paid(scene, { tile, amounts, source }) {
    const routine = source === "tower" || source === "drop";
    if (routine && scene.zoomedOut) return;
    if (WAGES.includes(source) && isHushed(scene.view, tile)) return;
    scene.effects.gain(tillOf(scene, tile, source), amounts);
    const count = source === "trade" ? SPRAYS.coins.count : 3;
    if (source === "recovered") scene.effects.burst({ ...SPRAYS.coins, spread: 44 }, over(scene, tile, 20));
    if (source !== "trade" && source !== "delivery") return;
    const spray = amounts.gold ? { ...SPRAYS.coins, count } : sparks(PAINT.flame, count);
    scene.effects.burst(spray, over(scene, tile, 2), over(scene, tile, 14));
  },
  spent: nothingOnTheMap,
  dropCollected(scene, { kind, tile, by }) {
    const [from, to] = [over(scene, tile, 14), over(scene, by, 24)];
    scene.effects.burst(sparks(CURRENCY_COLOURS[DROPS[kind].currency], 5, 18), from);
    scene.effects.play(0.22, ({ air, still }, progress) => {
      const { x, y } = still ? from : between(from, to, progress * progress);
      air.draw(dropArt(kind, 0), x, y, { scale: lerp(1, 0.5, progress), alpha: fadeOut(progress) });
    });
  },
  arrived(scene, { who, tile }) {
    scene.effects.burst(SPRAYS.dust, footOf(scene.view, tile));
    if (who === "cartographer") celebrate(scene, tile, PAINT.gold, 60);
  },
  specialised(scene, { id, calling, tile }) {
    bless(scene, "cartographer", id, PAINT.gold);
    ring(scene, tile, PAINT.gold);
    scene.effects.say(over(scene, tile, 62), t(`content.callings.${calling}.name`), PAINT.parchment);
  },
  markerPlaced: (scene, { tile }) => ring(scene, tile, PAINT.magic, 24),
  outOfTorches: (scene, { tile }) => scene.effects.burst(SPRAYS.snuffed, over(scene, tile, 24)),
  tired: (scene, { tile }) => ring(scene, tile, scene.tones.warning, 30),
  rested: (scene, { id }) => bless(scene, "cartographer", id, scene.tones.good),
  orderDone: (scene, { tile }) => ring(scene, tile, PAINT.parchment, 24),
  orderFailed(scene, { tile }) {
    ring(scene, tile, scene.tones.bad);
    scene.effects.say(over(scene, tile, 62), t("map.noWay"), scene.tones.warning);
  },
  wayCut: (scene, { tile }) => ring(scene, tile, scene.tones.warning),
  nodeFound: (scene, { kind, tile }) =>
    celebrate(scene, tile, kind === "obsidian" ? PAINT.gloom : GOODS_COLOURS[kind], 48),
  nodeSpent(scene, { tile }) {
    scene.effects.burst(SPRAYS.dust, footOf(scene.view, tile));
    if (!isHushed(scene.view, tile)) scene.effects.say(over(scene, tile), t("map.spent"), PAINT.stone);
  },
  nodeRegrown: (scene, { tile }) => celebrate(scene, tile, scene.tones.good),
  nodeFogged(scene, { tile }) {
    ring(scene, tile, scene.tones.warning, 48);
    scene.effects.burst(SPRAYS.swallowed, over(scene, tile, 8));
  },
  towerBegun(scene, { tile }) {
    ring(scene, tile, PAINT.white);
    scene.effects.burst(SPRAYS.dust, footOf(scene.view, tile));
  },
  towerLit(scene, { id, tile }) {
    ring(scene, tile, PAINT.lamplight, 2.5 * TILE_SIZE);
    const brazier = over(scene, tile, scene.actors.find("tower", id)?.height);
    scene.effects.burst(sparks(PAINT.lamplight, 8, 30), brazier);
  },
  towerDark: (scene, { id, tile }) =>
    scene.effects.burst(SPRAYS.snuffed, over(scene, tile, scene.actors.find("tower", id)?.height)),
  towerSmothered: (scene, { id, tile }) => showSmothering(scene, id, tile),
  towerRelit: (scene, { id, tile }) => showRelighting(scene, id, tile),
  improved(scene, { id, level, tile }) {
    bless(scene, "tower", id, PAINT.magic);
    sweepRoad(scene, byId(scene.view.routes, id)?.path ?? [], PAINT.gold);
    celebrate(scene, tile, PAINT.magic, 54);
    scene.effects.say(over(scene, tile, 58), t("map.level", { level }), PAINT.magic);
  },
  routeOpened: (scene, { path }) => sweepRoad(scene, path, scene.tones.plan),
  routeBlocked: (scene, { tile }) => ring(scene, tile, scene.tones.bad, 54),
  routeCleared: (scene, { id }) =>
    sweepRoad(scene, byId(scene.view.routes, id)?.path ?? [], scene.tones.good),
  routeClosed: (scene, { tile }) => scene.effects.burst(SPRAYS.dust, footOf(scene.view, tile)),
  shadowEmerged(scene, { tile }) {
    ring(scene, tile, PAINT.gloom);
    scene.effects.burst(SPRAYS.gloomSwirl, over(scene, tile, 8), over(scene, tile, 20));
  },
  shadowFaded: (scene, { tile }) =>
    scene.effects.burst({ ...SPRAYS.gloomTrail, count: 4 }, over(scene, tile, 16)),
  shadowBanished: showBanishing,
  robbed: (scene, { id, tile }) => showRobbery(scene, id, tile),
  thiefEscaped(scene, { tile }) {
    scene.effects.burst(SPRAYS.swallowed, over(scene, tile, 12));
    scene.effects.say(over(scene, tile), t("map.escaped"), scene.tones.warning);
  },
  frontAnnounced: (scene, { tile }) => ring(scene, tile, PAINT.gloom, WALL_RADIUS * 2),
  frontSetOut(scene, { tile }) {
    ring(scene, tile, PAINT.gloom, WALL_RADIUS * 1.5);
    scene.effects.shake(2, 0.5);
  },
  frontHalted: (scene, { tile }) => showHalt(scene, tile),
  frontBroken: (scene, { tile }) => showBreaking(scene, tile),
  frontArrived: (scene, { tile }) => ring(scene, tile, scene.tones.bad, WALL_RADIUS),
  waveHeld(scene, { tile }) {
    celebrate(scene, tile, PAINT.gold, 110);
    blessParty(scene, PAINT.gold);
  },
  waveLost: (scene, { tile, plunder }) => showOverrun(scene, tile, plunder),
  spoilChosen: (scene) => celebrate(scene, scene.view.camp, PAINT.gold, 70),
  flareThrown: (scene, { tile }) => showThrow(scene, tile),
  flareOut: (scene, { tile }) => scene.effects.burst(SPRAYS.snuffed, over(scene, tile, 24)),
  flameStruck: showFlameStruck,
  struck: showBlow,
  lost: showLoss,
  windShifted: nothingOnTheMap,
  weatherComing: nothingOnTheMap,
  weatherBegan: nothingOnTheMap,
  weatherEnded: nothingOnTheMap,
  caughtFire: (scene, { tile }) => scene.effects.burst(sparks(PAINT.flame, 5, 30), over(scene, tile, 16)),
  burnt: showBurn,
  lairFound(scene, { tile }) {
    ring(scene, tile, PAINT.gloom, 110);
    scene.effects.burst(SPRAYS.gloomSwirl, over(scene, tile, 8), over(scene, tile, 10));
  },
  lairRazed: (scene, { tile }) => showRazing(scene, tile),
  placeWonBack(scene, { tile }) {
    celebrate(scene, tile, scene.tones.good, WALL_RADIUS);
    scene.effects.say(over(scene, tile, 110), t("map.wonBack"), PAINT.lamplight);
  },
  animalBolted({ effects, zoomedOut }, { id }) {
    if (zoomedOut) return;
    effects.play(0.7, (scene, progress) => {
      const actor = scene.actors.find("animal", id);
      const options = { scale: 0.7, alpha: fadeOut(progress) };
      if (actor) signAt(scene, bubbleArt("alarm"), above(scene, actor, 30), 0, 0, options);
    });
  },
  animalSheltered: (scene, { tile }) => celebrate(scene, tile, CURRENCY_COLOURS.influence, 30),
  animalLost: (scene, { tile }) =>
    scene.effects.burst({ ...SPRAYS.swallowed, count: 3 }, over(scene, tile, 8)),
  siteFound: (scene, { tile }) => celebrate(scene, tile, PAINT.magic, 80),
  investigationBegun: (scene, { tile }) => ring(scene, tile, PAINT.magic, 54),
  investigationInterrupted(scene, { tile }) {
    ring(scene, tile, scene.tones.bad, 54);
    scene.effects.say(over(scene, tile, 56), t("map.interrupted"), scene.tones.warning);
  },
  investigated(scene, { kind, tile, first }) {
    if (kind === "lighthouse") return showKindling(scene, tile);
    if (isVillage(kind))
      scene.effects.say(over(scene, tile, 92), t("wilds.map.rediscovered"), PAINT.lamplight);
    celebrate(scene, tile, CURRENCY_COLOURS.influence, first ? 110 : 54);
    if (first) scene.effects.burst(halo(PAINT.magic), footOf(scene.view, tile));
  },
  storyFound: nothingOnTheMap,
  companionCame: (scene) => blessParty(scene, CURRENCY_COLOURS.influence),
  specimenSighted: (scene, { tile }) =>
    scene.effects.ripple(footOf(scene.view, tile), PAINT.magic, TILE_SIZE),
  boonReceived: (scene) => blessParty(scene, CURRENCY_COLOURS.influence),
  relicChosen: (scene) => blessParty(scene, CURRENCY_COLOURS.influence),
  relicGivenUp: nothingOnTheMap,
  pairMade: (scene) => blessParty(scene, PAINT.gold),
  towerForked(scene, { id, tile }) {
    bless(scene, "tower", id, PAINT.gold);
    celebrate(scene, tile, PAINT.lamplight, 2.5 * TILE_SIZE);
    scene.effects.burst(SPRAYS.dust, footOf(scene.view, tile));
  },
  villageRebuilt(scene, { tile, work }) {
    const plot = plotOf(scene, tile, work);
    celebrate(scene, tile, PAINT.gold, 120);
    scene.effects.burst({ ...SPRAYS.dust, spread: 44, size: [1, 2] }, plot);
    scene.effects.burst(halo(PAINT.gold), plot);
  },
  placeNamed: (scene, { tile }) => celebrate(scene, tile, PAINT.parchment, 3 * TILE_SIZE),
  commissionOpened({ view, effects }, { id }) {
    for (const { tile } of byId(view.commissions, id)?.marks ?? [])
      effects.ripple(footOf(view, tile), PAINT.gold, 60, 0.9);
  },
  markReached: (scene, { tile }) => celebrate(scene, tile, PAINT.gold, 60),
  commissionDone(scene, { tile }) {
    celebrate(scene, tile, PAINT.gold, 140);
    scene.effects.burst(SPRAYS.coins, over(scene, tile, 16));
  },
  rankGained(scene, { id, rank, tile }) {
    bless(scene, "cartographer", id, PAINT.gold);
    scene.effects.float({
      kind: "rank",
      amount: 0,
      at: over(scene, tile, 70),
      picture: () => rankArt(rank),
      seconds: 2,
    });
  },
  lanternDropped: (scene, { tile }) => ring(scene, tile, PAINT.lamplight, 70),
  lanternRecovered(scene, { tile }) {
    celebrate(scene, tile, PAINT.lamplight, 80);
    scene.effects.say(over(scene, tile, 56), t("map.recovered"), PAINT.lamplight);
  },
  upgraded(scene, { upgrade }) {
    const [change] = scene.view.upgrades[upgrade].changes;
    const role = (change && BENEFICIARIES[change.stat]) ?? "cartographer";
    for (const { id } of scene.view[`${role}s`]) bless(scene, role, id, PAINT.white);
  },
  unlocked(scene, { unlock }) {
    if (unlock === "beacon") celebrate(scene, scene.view.camp, PAINT.gold, 120);
    if (unlock === "aggressiveFog") scene.effects.flash("#1b0d33", 0.5, 1.4);
  },
  milestone: (scene) => celebrate(scene, scene.view.camp, PAINT.gold, 70),
  achieved: (scene) => celebrate(scene, scene.view.camp, PAINT.gold, 40),
  achievementsPaid: (scene) => celebrate(scene, scene.view.camp, PAINT.magic, 70),
  torchesLow(scene) {
    for (const { tile, state } of scene.view.towers)
      if (state === "lit") ring(scene, tile, scene.tones.warning, 30);
  },
  beaconLit(scene) {
    shockwave(scene, PAINT.lamplight);
    scene.effects.flash(PAINT.lamplight, 0.55, 0.9);
    scene.effects.shake(6, 0.6);
  },
  beaconGuttering(scene) {
    ring(scene, scene.view.camp, scene.tones.bad, 4 * TILE_SIZE);
    scene.effects.flash("#120a24", 0.35, 1);
  },
  beaconFailed(scene) {
    const bowl = over(scene, scene.view.camp, BEACON_HEIGHT);
    scene.effects.burst({ ...SPRAYS.snuffed, count: 16, spread: 26, rise: 70 }, bowl);
    scene.effects.flash("#120a24", 0.6, 1.4);
  },
  beaconHeld(scene) {
    shockwave(scene, PAINT.flameHeart);
    blessParty(scene, PAINT.gold);
    scene.effects.flash(PAINT.flameHeart, 0.5, 1.2);
  },
  defeated: (scene) => scene.effects.flash("#05030c", 0.85, 2.5),
  ascended(scene) {
    shockwave(scene, CURRENCY_COLOURS.cp);
    scene.effects.flash(PAINT.white, 1, 1.2);
    scene.effects.shake(9, 0.6);
  },
};

export function reactTo(scene: Scene, event: RealmEvent): void {
  (REACTIONS[event.type] as (scene: Scene, event: RealmEvent) => void)(scene, event);
}
