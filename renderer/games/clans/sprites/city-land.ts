// The selected city's land, and the yields of any land.
import type { Hex } from "#core/hex";
import { memoize } from "#core/memoize";
import { adviseSite } from "#games/clans/advisers/building";
import { UNKNOWN } from "#games/clans/content/ground";
import { type StructureId, isWonder } from "#games/clans/content/items";
import { sitesFor } from "#games/clans/rulebook/building-sites";
import { nextClaim } from "#games/clans/rulebook/citizens";
import { cityLedger } from "#games/clans/rulebook/city";
import { groundAt } from "#games/clans/rulebook/ground";
import { hexYields, isWorkable, structureGains } from "#games/clans/rulebook/yields";
import type { City } from "#games/clans/state/entities";
import type { ClansView } from "#games/clans/view/types";
import type { Colour } from "#stage/colour";
import { isWithin } from "#stage/geometry";
import { PAINT } from "#stage/sprites/palette";
import { buildingArt } from "../art/places/buildings/quarter";
import { wonderArt } from "../art/places/places";
import { shotsOf } from "../controls/reach";
import { drawArea, drawOnHex, drawSign, drawTarget } from "./areas";
import { tokenArt } from "./art/badges";
import { STAR, citizenArt, hexDashesArt, hexRingArt } from "./art/hex-marks";
import { YIELD_PAINTS, gainsArt } from "./art/yields";
import { drawPointing } from "./paths";
import { worldPoint } from "./positions";
import { SIGN_DEPTH, type Scene } from "./scene";

/** In world units, above the middle of a hex, and so clear of its resource. */
const YIELDS_LIFT = 12;
const MARGIN = 24;

const claimOf = memoize((view: ClansView) => memoize((city: City) => nextClaim(view, city)));

function drawYields({ view, signs }: Scene, hex: Hex, rim?: Colour): void {
  if (!isWorkable(groundAt(view, hex))) return;
  const [picture, { x, y }] = [gainsArt(hexYields(view, hex), { rim }), worldPoint(view, hex)];
  if (picture) signs.draw(picture, x, y - YIELDS_LIFT, { depth: SIGN_DEPTH.yields });
}

function drawCitizens(scene: Scene, city: City): void {
  const { view, tones } = scene;
  const worked = new Set(cityLedger(view, city).posts.map(({ hex }) => hex));
  drawArea(scene, new Set(city.hexes), PAINT.white, 0.5);
  for (const hex of city.hexes) {
    const colour = city.pinned.includes(hex) ? tones.chosen : worked.has(hex) ? tones.good : undefined;
    if (colour) drawOnHex(scene, hexRingArt(colour), hex);
    if (scene.distance === "far") continue;
    if (colour) drawSign(scene, citizenArt(colour), hex, 14, 12);
    if (city.pinned.includes(hex)) drawSign(scene, tokenArt("pin", tones.chosen), hex, 4, 24);
    if (scene.distance === "near") drawYields(scene, hex, colour);
  }
  const claim = claimOf(view)(city);
  if (claim === undefined) return;
  drawOnHex(scene, hexDashesArt(YIELD_PAINTS.culture), claim);
  drawSign(scene, tokenArt("culture", YIELD_PAINTS.culture), claim);
}

function drawSites(scene: Scene, city: City, id: StructureId): void {
  const { view, aim, tones } = scene;
  const advised = adviseSite(view, city, id);
  drawArea(scene, new Set(city.hexes), PAINT.white, 0);
  for (const hex of sitesFor(view, city, id)) {
    drawOnHex(scene, hexRingArt(hex === advised ? tones.chosen : tones.good), hex);
    const rim = hex === advised ? tones.chosen : tones.good;
    drawSign(scene, gainsArt(structureGains(view, hex, id), { signed: true, rim }), hex, 20);
    if (hex === advised) drawSign(scene, STAR, hex, -22, 18);
  }
  if (aim?.kind !== "place") return;
  const site = worldPoint(view, aim.hex);
  scene.air.draw(isWonder(id) ? wonderArt(id) : buildingArt(id, view.clan.id), site.x, site.y - 4, {
    alpha: 0.92,
  });
  for (const hex of aim.preview.neighbours) {
    if (hex === aim.hex) continue;
    drawOnHex(scene, hexDashesArt(tones.plan), hex);
    drawPointing(scene, worldPoint(view, hex), site, tones.plan);
  }
}

export function drawCityLand(scene: Scene): void {
  const { view, city, mode } = scene;
  if (!city) return;
  if (mode.kind === "place") return drawSites(scene, city, mode.structure);
  if (mode.kind === "select") drawCitizens(scene, city);
  if (scene.isMyTurn) for (const hex of shotsOf(view)(city)) drawTarget(scene, hex);
}

export function drawAllYields(scene: Scene): void {
  const { view, city, inView } = scene;
  if (!scene.showsYields || scene.distance !== "near") return;
  view.hexes.forEach((code, hex) => {
    if (code !== UNKNOWN && isWithin(inView, worldPoint(view, hex), MARGIN) && !city?.hexes.includes(hex))
      drawYields(scene, hex);
  });
}
