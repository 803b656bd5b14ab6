// The lenses that shade every tile: fog timers, light cover and danger.
import { type Tile, distance, tilesWhere, xOf, yOf } from "#core/grid";
import { keysOf } from "#core/objects";
import { Danger, KEPT } from "#games/realm/content/lenses";
import { LAVA } from "#games/realm/content/natures";
import { SURFACE_KINDS } from "#games/realm/content/surfaces";
import { worldCentre } from "#stage/geometry";
import { PAINT } from "#stage/sprites/palette";
import { badgeArt } from "#stage/sprites/signs";
import { ICONS } from "#ui/icons";
import { isHeld, isKeptClear } from "../lookups";
import { MAP_ICONS } from "../panels/icons/map";
import { signAt } from "../sprites/scene";
import { traceReach } from "../sprites/traces";
import { t } from "../text";
import { type BandId, LOOKS, type Lens } from "./lens";

/** The most seconds left in each band. */
const FOG_BANDS = { soonest: 10, soon: 20, later: 40, longer: KEPT - 1, kept: KEPT };
const FOG_BAND_IDS = keysOf(FOG_BANDS);

export function bandName(band: BandId): string {
  const most: Partial<Record<BandId, number>> = FOG_BANDS;
  return t(`seeing.bands.${band}`, { seconds: most[band] });
}

export const fogLens: Lens<"fog"> = {
  icon: ICONS.hourglass,
  action: "lensFog",
  bands: {
    soonest: LOOKS.grave,
    soon: LOOKS.bad,
    later: LOOKS.wary,
    longer: LOOKS.faint,
    kept: LOOKS.safe,
  },
  read(seconds, view) {
    const wears = (left = 0): boolean => left > 0 && left < KEPT;
    // Like soundings on a sea chart, the numbers stand on a lattice and leave room between them.
    const sounded = (step: number): number[] =>
      tilesWhere(view, (tile) => {
        const row = yOf(view, tile) / step;
        return wears(seconds[tile]) && Number.isInteger(row) && (xOf(view, tile) / step + row) % 2 === 0;
      });
    const [near, far] = [sounded(1), sounded(3)];
    return {
      bandAt: (tile) =>
        seconds[tile] ? FOG_BAND_IDS.find((id) => seconds[tile]! <= FOG_BANDS[id]) : undefined,
      wordsAt: (tile) =>
        wears(seconds[tile]) ? t("seeing.here.fog", { seconds: seconds[tile] }) : undefined,
      draw(scene) {
        for (const tile of scene.zoomedOut ? far : near)
          signAt(scene, badgeArt(String(seconds[tile]), null), worldCentre(view, tile));
      },
    };
  },
};

export const lightLens: Lens<"light"> = {
  icon: MAP_ICONS.tower,
  action: "lensLight",
  bands: {
    oneLight: { ...LOOKS.warm, strength: 0.22 },
    twoLights: { colour: "#fff3c9", texture: "dots", strength: 0.36 },
    manyLights: { colour: "#ffffff", texture: "crossHatch", strength: 0.52 },
    locked: LOOKS.safe,
    unlit: { colour: "#a58bff", texture: "hatch", strength: 0.2 },
  },
  read: ({ lights, towers, lamps }, view) => ({
    bandAt(tile) {
      if (lights[tile]) return (["oneLight", "twoLights"] as const)[lights[tile] - 1] ?? "manyLights";
      if (!isHeld(view, tile)) return undefined;
      return isKeptClear(view, tile) ? "locked" : "unlit";
    },
    wordsAt(tile) {
      const isHere = (each: { tile: Tile }): boolean => each.tile === tile;
      const [tower, lamp] = [towers.find(isHere), lamps.find(isHere)];
      if (tower) return t(`seeing.here.${view.towers.find(isHere)?.fork ?? "tower"}`, { count: tower.alone });
      if (lamp) return t("seeing.here.lamp", { count: lamp.alone });
      const surface = SURFACE_KINDS[view.surface[tile]!];
      return surface === "thicket" || surface === "swell" ? t(`seeing.here.${surface}`) : undefined;
    },
    draw(scene) {
      for (const { tile, alone } of [...towers, ...lamps])
        signAt(scene, badgeArt(String(alone), PAINT.lamplight), worldCentre(view, tile), 0, 26, {
          scale: 1.3,
        });
      for (const { tile, radius, state } of scene.view.towers)
        if (state !== "lit") traceReach(scene, tile, radius, "dashes", scene.tones.warning);
    },
  }),
};

const DANGER_BANDS = keysOf(Danger).map((id) => (id === "none" ? undefined : id));

export const dangerLens: Lens<"danger"> = {
  icon: MAP_ICONS.shadow,
  action: "lensDanger",
  bands: {
    harm: LOOKS.grave,
    course: { colour: "#ff5546", texture: "plain", strength: 0.45 },
    nest: LOOKS.bad,
    frontier: LOOKS.wary,
    hunted: { colour: "#c58bff", texture: "plain", strength: 0.3 },
  },
  read: (dangers, view) => ({
    bandAt: (tile) => DANGER_BANDS[dangers[tile] ?? Danger.none],
    wordsAt(tile) {
      if (dangers[tile] !== Danger.course) return undefined;
      const lava = view.nature?.flows.flatMap(({ course }) => course) ?? [];
      const isLava = lava.some((step) => distance(view, step, tile) <= LAVA.ruinRadius);
      return t(isLava ? "seeing.here.lava" : "seeing.here.course");
    },
  }),
};
