// The map in words, for a screen reader.
import { type Tile, xOf, yOf } from "#core/grid";
import { Fade, Ground, fadeOf, groundOf, hasFlag, terrainOf } from "#games/realm/content/tile-code";
import type { RealmView } from "#games/realm/view/types";
import { landmarkAt } from "../landmarks";
import { byId, surfaceAt } from "../lookups";
import { landmarkName } from "../panels/campaign-words";
import { markAt } from "../panels/wild-words";
import { t } from "../text";
import type { Hit } from "./hit-test";
import { frontBeside, isUnderWall } from "./posts";

function groundWords(view: RealmView, tile: Tile): string {
  const code = view.tiles[tile]!;
  const kind = terrainOf(code);
  if (groundOf(code) === Ground.unknown || !kind) {
    if (view.hints.some((hint) => hint.tile === tile)) return t("controls.map.glimpse");
    return t(hasFlag(code, "deep") ? "controls.map.deepFog" : "controls.map.fog");
  }
  const [ground, surface] = [t(`content.terrains.${kind}`), surfaceAt(view, tile)];
  const terrain =
    surface === "bare"
      ? ground
      : t("controls.map.surfaced", { ground, surface: t(`content.surfaces.${surface}.name`) });
  if (groundOf(code) === Ground.lost) return t("controls.map.lost", { terrain });
  return fadeOf(code) === Fade.fresh ? terrain : t("controls.map.fading", { terrain });
}

function openGroundWords(view: RealmView, tile: Tile): string {
  const front = frontBeside(view, tile);
  const ground = groundWords(view, tile);
  if (!front) return markAt(view, tile)?.name ?? ground;
  return isUnderWall(view, front, tile) ? t("controls.map.wall") : t("controls.map.onPath", { ground });
}

export function whatIsAt(view: RealmView, { tile, target }: Hit): string {
  const landmark = target?.kind === "tile" && landmarkAt(view, tile);
  if (landmark) return landmarkName(landmark);
  if (!target || target.kind === "tile") return openGroundWords(view, tile);
  if (target.kind === "wayfarer")
    return t(`content.wayfarers.${byId(view.wayfarers, target.id)?.kind ?? "caravan"}.name`);
  if (target.kind === "shadow")
    return t(`content.shadows.${byId(view.shadows, target.id)?.kind ?? "wraith"}.name`);
  if (target.kind === "tower" && byId(view.towers, target.id)?.embers) return t("controls.map.smothered");
  if (target.kind === "cartographer") {
    const unit = byId(view.cartographers, target.id);
    return t("controls.map.cartographer", {
      number: unit?.number,
      name: unit && t(`content.people.${unit.person}`),
    });
  }
  if (target.kind === "lair")
    return t(byId(view.lairs, target.id)?.hp ? "content.lair.name" : "wilds.lair.razed");
  if (target.kind === "animal") {
    const animal = byId(view.animals, target.id);
    return animal ? t(`content.animals.${animal.kind}.name`) : groundWords(view, tile);
  }
  if (target.kind !== "node" && target.kind !== "site") return t(`controls.map.${target.kind}`);
  const [node, site] = [byId(view.nodes, target.id), byId(view.sites, target.id)];
  if (node) return t(`content.nodes.${node.kind}`);
  return site ? t(`content.sites.${site.kind}.name`) : groundWords(view, tile);
}

/** Counted from the camp. */
export function whereIs(view: RealmView, tile: Tile): string {
  const east = xOf(view, tile) - xOf(view, view.camp);
  const south = yOf(view, tile) - yOf(view, view.camp);
  const parts = [
    south !== 0 && t(south > 0 ? "controls.map.south" : "controls.map.north", { tiles: Math.abs(south) }),
    east !== 0 && t(east > 0 ? "controls.map.east" : "controls.map.west", { tiles: Math.abs(east) }),
  ];
  return parts.filter(Boolean).join(", ") || t("controls.map.atCamp");
}
