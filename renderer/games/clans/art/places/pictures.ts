// Square pictures with a clear ground, each the `src` of an `<img>`.
import { memoize } from "#core/memoize";
import type { ClanId } from "#games/clans/content/clans";
import type { CourierId } from "#games/clans/content/couriers";
import type { JobId } from "#games/clans/content/improvements";
import { type StructureId, isWonder } from "#games/clans/content/items";
import type { ResourceId } from "#games/clans/content/resources";
import { type Art, art, extent } from "#stage/sprites/art";
import { PAINT } from "#stage/sprites/palette";
import { pictureUrl } from "#stage/sprites/picture-url";
import { courierArt } from "../units/couriers/couriers";
import { buildingArt } from "./buildings/quarter";
import { type Walls, cityArt } from "./cities/city";
import { jobArt } from "./improvements/improvement";
import { resourceArt } from "./resources";
import { villageArt } from "./wilds";
import { wonderArt } from "./wonders/wonder";

const HALF = 32;

/** The glow behind it keeps its ink in sight on a dark panel. */
const squared = memoize((picture: Art): Art => {
  const { left, right, up, down } = picture;
  const scale = (HALF * 2) / Math.max(left + right, up + down);
  return art(extent(HALF), (pen) => {
    pen.glow(0, 0, HALF, PAINT.parchment, 0.4);
    pen.at(((left - right) / 2) * scale, ((up - down) / 2) * scale, { scale }, () => picture.paint(pen));
  });
});

/** With less of the sky and the ground, which hold only smoke and shadow. */
const cropped = memoize((building: Art): Art => ({
  ...building,
  up: building.up - 6,
  down: building.down - 3,
}));

export function structurePicture(id: StructureId, clan: ClanId): string {
  return pictureUrl(squared(isWonder(id) ? wonderArt(id) : cropped(buildingArt(id, clan))));
}

export function improvementPicture(id: JobId): string {
  return pictureUrl(squared(jobArt(id)));
}

export function courierPicture(id: CourierId, clan: ClanId): string {
  return pictureUrl(squared(courierArt(id, clan, 0)));
}

export function resourcePicture(id: ResourceId): string {
  return pictureUrl(squared(resourceArt(id)));
}

export function cityPicture(clan: ClanId, look: number, era: number, walls: Walls): string {
  return pictureUrl(squared(cityArt(clan, look, era, walls)));
}

export function villagePicture(): string {
  return pictureUrl(squared(villageArt()));
}
