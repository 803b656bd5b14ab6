import type { Tile } from "#core/grid";
import type { Scenery } from "#games/realm/view/types";
import { TILE_SIZE } from "#stage/geometry";
import { type Context2D, PixelBuffer } from "#stage/paint/canvas";
import { type MapRect, areaOf } from "#stage/paint/map-rect";
import { type Beam, drawBeams } from "./beams";
import { type Course, drawCourses } from "./courses";
import { FogField, type FogState } from "./fog/fog-field";
import { FogShader } from "./fog/fog-shader";
import { GroundState } from "./fog/ground-state";
import { Lamplight } from "./lamplight";
import type { Light } from "./lights";
import { lookOf } from "./looks";
import { drawGlints, drawStitches } from "./signs";
import { type Stream, drawLava } from "./surfaces/lava";
import { TerrainArt } from "./terrain/terrain-art";
import { TerrainLayer } from "./terrain/terrain-layer";

/** The state of the land at one moment. */
export interface LandState extends FogState {
  tiles: Uint16Array;
  burning: ReadonlyMap<Tile, number>;
  lights: readonly Light[];
  courses: readonly Course[];
  /** These three come only with a region's nature. */
  surface?: Uint8Array;
  streams?: readonly Stream[];
  beams?: readonly Beam[];
}

const GLINTS_FROM_TILE_PIXELS = 20;

/** Paints terrain, light and fog as one opaque picture. It knows nothing of Pixi or of the clock. */
export class LandPainter {
  readonly terrain: TerrainLayer;
  private readonly art: TerrainArt;
  private readonly ground: GroundState;
  private readonly fogField: FogField;
  private readonly shader: FogShader;
  private readonly lamplight: Lamplight;
  private fog = new PixelBuffer(1, 1);
  private fogPlace: [x: number, y: number, width: number, height: number] = [0, 0, 0, 0];

  constructor(
    scenery: Scenery,
    private state: LandState,
  ) {
    this.art = new TerrainArt(scenery, lookOf(scenery));
    this.lamplight = new Lamplight(this.art.look.lamplight);
    this.ground = new GroundState(scenery);
    this.terrain = new TerrainLayer(this.art, this.ground);
    this.fogField = new FogField(scenery, this.ground);
    this.shader = new FogShader(this.art.look.fog, this.fogField);

    this.advance(state, Infinity);
  }

  advance(state: LandState, seconds: number): void {
    this.state = state;
    this.ground.aimAt(state.tiles, state.burning, state.surface);
    if (state.surface) this.art.covers.follow(state.surface, state.tiles, seconds);
    this.ground.advance(seconds);
    this.fogField.update(state.lights, state);
  }

  /**
   * Comes before each `paint` of the same rectangle. One pixel of fog spans `cell` of the rectangle's.
   * The fog's pixels are fixed to the map and not to the screen, so that they do not shimmer as it pans.
   */
  shadeFog(rect: MapRect, cell: number): void {
    const [width, height] = [Math.ceil(rect.width / cell) + 3, Math.ceil(rect.height / cell) + 3];
    if (this.fog.width !== width || this.fog.height !== height) this.fog = new PixelBuffer(width, height);
    const [column, row] = [Math.floor(rect.left / cell) - 1, Math.floor(rect.top / cell) - 1];
    const tilesPerPixel = cell / rect.tilePixels;
    const [left, top] = [(column + 0.5) * tilesPerPixel, (row + 0.5) * tilesPerPixel];
    this.shader.shade({ pixels: this.fog.pixels, width, height, left, top, tilesPerPixel }, this.state);
    this.fogPlace = [column * cell - rect.left, row * cell - rect.top, width * cell, height * cell];
  }

  paint(ctx: Context2D, rect: MapRect): void {
    const { art, state } = this;
    const area = areaOf(rect);
    const inWorldUnits = (draw: () => void): void => {
      const scale = rect.tilePixels / TILE_SIZE;
      ctx.setTransform(scale, 0, 0, scale, -rect.left, -rect.top);
      draw();
      ctx.resetTransform();
    };
    this.terrain.draw(ctx, rect);
    inWorldUnits(() => {
      if (rect.tilePixels >= GLINTS_FROM_TILE_PIXELS) drawGlints(ctx, art, state.tiles, area, state.time);
      drawStitches(ctx, art.scenery, state.tiles, area);
    });
    this.lamplight.draw(ctx, rect, state.lights, state.night);
    ctx.drawImage(this.fog.toCanvas(), ...this.fogPlace);
    inWorldUnits(() => {
      for (const stream of state.streams ?? []) drawLava(ctx, stream, area, state.time);
      drawBeams(ctx, state.beams ?? [], state.time);
      drawCourses(ctx, state.courses, TILE_SIZE / rect.tilePixels, state.time);
    });
    const { width, height } = art.scenery;
    const showsEdge = area.left < 1 || area.top < 1 || area.right > width - 1 || area.bottom > height - 1;
    if (showsEdge) inWorldUnits(() => art.border.gild(ctx, rect.tilePixels));
  }
}
