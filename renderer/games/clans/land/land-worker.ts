// The land is painted here, in a worker, so that it never holds up a frame. land.ts is the page's end.
import { expose, transfer } from "comlink";
import type { MapRect } from "#stage/paint/map-rect";
import type { Landscape } from "./landscape";
import { LandPainter } from "./paint/land-painter";

export class LandWorker {
  private readonly painter = new LandPainter();

  paint(land: Landscape, rects: MapRect[]): ImageBitmap[] {
    const pictures = rects.map((rect) => this.painter.paint(land, rect));
    return transfer(pictures, pictures);
  }
}

expose(new LandWorker());
