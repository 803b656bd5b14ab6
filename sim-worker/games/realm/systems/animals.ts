// Animals take no orders and do no harm. They feel the fog coming, so their flight is a warning.
import { type Tile, distance, neighbours, tileCount } from "#core/grid";
import { leastBy } from "#core/maths";
import { pick, randomInt } from "#core/random";
import { TERRAINS, Terrain } from "../content/terrain";
import { ticks } from "../content/time";
import { ANIMALS, type AnimalKind, WILDLIFE } from "../content/wilds";
import type { Animal } from "../state/entities";
import { type Realm, WEAR } from "../state/realm";
import { announce } from "./announce";
import { dropAt } from "./drops";
import { standingAt, stepTo, takeId, tileOf, without } from "./entities";
import { isHeld, isProtected, sheltersOf } from "./land";
import { REGIONS } from "../content/regions";
import { Surface } from "../content/surfaces";

/** Tiles tried for each arrival. The more that is held, the likelier one is to suit. */
const PLACES_TRIED = 24;

export function addAnimal(realm: Realm, kind: AnimalKind, tile: Tile): Animal {
  const animal: Animal = {
    id: takeId(realm),
    kind,
    stride: standingAt(realm, tile),
    doing: "grazing",
    nextActAt: realm.tick + ticks(WILDLIFE.grazeSeconds.least),
    leavesAt: realm.tick + ticks(WILDLIFE.staySeconds),
    sheltered: false,
  };
  realm.animals.push(animal);
  return animal;
}

function canTread(realm: Realm, tile: Tile): boolean {
  return (
    isHeld(realm, tile) &&
    realm.land.terrain[tile] !== Terrain.water &&
    realm.land.surface[tile] !== Surface.lava
  );
}

function isFailing(realm: Realm, tile: Tile): boolean {
  return realm.land.wear[tile]! >= WEAR.warned;
}

function arrive(realm: Realm): void {
  realm.nextAnimalAt = realm.tick + ticks(WILDLIFE.arrivalSeconds);
  if (realm.animals.length >= Math.min(WILDLIFE.most, realm.held / WILDLIFE.heldTilesEach)) return;
  for (let tried = 0; tried < PLACES_TRIED; tried++) {
    const tile = randomInt(realm.random.animals, 0, tileCount(realm) - 1);
    if (!isHeld(realm, tile) || isFailing(realm, tile)) continue;
    if (distance(realm, tile, realm.camp) < WILDLIFE.shyness) continue;
    const natives = REGIONS[realm.region].animals.filter(
      (kind) => ANIMALS[kind].home === TERRAINS[realm.land.terrain[tile]!],
    );
    const kind = pick(realm.random.animals, natives);
    if (kind) return void addAnimal(realm, kind, tile);
  }
}

function dangerNear(realm: Realm, tile: Tile): Tile | undefined {
  const isNear = (danger: Tile): boolean => distance(realm, tile, danger) <= WILDLIFE.alarmRange;
  return realm.shadows.map(tileOf).find(isNear) ?? realm.sky.fires.find((fire) => isNear(fire.tile))?.tile;
}

function tell(realm: Realm, type: "animalBolted" | "animalSheltered" | "animalLost", animal: Animal): void {
  announce(realm, { type, id: animal.id, kind: animal.kind, tile: tileOf(animal) });
}

function go(realm: Realm, animal: Animal, to: Tile, doing: "wandering" | "fleeing"): void {
  const { walk, bolt } = ANIMALS[animal.kind];
  animal.doing = doing;
  stepTo(realm, animal, to, doing === "fleeing" ? bolt : walk);
  animal.nextActAt = animal.stride.end;
}

function graze(realm: Realm, animal: Animal): void {
  const { least, most } = WILDLIFE.grazeSeconds;
  animal.doing = "grazing";
  animal.nextActAt = realm.tick + ticks(randomInt(realm.random.animals, least, most));
}

/** Away from a shadow or a fire, and from the fog towards the nearest light. Cornered, it stands and waits. */
function flee(realm: Realm, animal: Animal, danger: Tile | undefined): void {
  const here = tileOf(animal);
  const haven = leastBy(sheltersOf(realm), (light) => distance(realm, here, light))!;
  const peril = (tile: Tile): number =>
    danger === undefined ? distance(realm, tile, haven) : -distance(realm, tile, danger);
  const ways = neighbours(realm, here).filter((tile) => canTread(realm, tile) && peril(tile) < peril(here));
  const to = leastBy(ways, peril);
  if (to === undefined) return graze(realm, animal);
  if (animal.doing !== "fleeing") tell(realm, "animalBolted", animal);
  go(realm, animal, to, "fleeing");

  if (danger !== undefined || animal.sheltered || !isProtected(realm, to)) return;
  animal.sheltered = true;
  dropAt(realm, to, "sparkle", WILDLIFE.shelterInfluence);
  tell(realm, "animalSheltered", animal);
}

function act(realm: Realm, animal: Animal): void {
  const here = tileOf(animal);
  const danger = dangerNear(realm, here);
  // Once running, it does not trust ground that merely has a little longer left.
  const keepsRunning = animal.doing === "fleeing" && !isProtected(realm, here);
  if (danger !== undefined || isFailing(realm, here) || keepsRunning) return flee(realm, animal, danger);
  if (animal.doing !== "grazing") return graze(realm, animal);
  const pasture = neighbours(realm, here).filter((tile) => canTread(realm, tile) && !isFailing(realm, tile));
  const to = pick(realm.random.animals, pasture);
  if (to === undefined) graze(realm, animal);
  else go(realm, animal, to, "wandering");
}

export function moveAnimals(realm: Realm): void {
  if (realm.tick >= realm.nextAnimalAt) arrive(realm);
  for (const animal of realm.animals) {
    if (realm.tick < animal.nextActAt) continue;
    const isCaught = !isHeld(realm, tileOf(animal));
    if (isCaught) tell(realm, "animalLost", animal);
    if (isCaught || (realm.tick >= animal.leavesAt && animal.doing === "grazing")) {
      realm.animals = without(realm.animals, animal);
    } else {
      act(realm, animal);
    }
  }
}
