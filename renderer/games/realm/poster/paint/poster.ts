import { randomFrom } from "#stage/paint/noise";
import { line } from "#stage/paint/paths";
import { FRAME, drawBorder } from "#stage/print/border";
import { drawRhumbs } from "#stage/print/compass-rose";
import type { Nib } from "#stage/print/nib";
import { A2 } from "#stage/print/paper";
import { layOnParchment } from "#stage/print/parchment";
import { Typesetter } from "#stage/print/typesetter";
import { type Layout, layOut, layOutWhole } from "../layout";
import type { Subject } from "../subject";
import { Composition } from "./composition";
import { Country } from "./country";
import { drawFog } from "./fog";
import { drawFurniture, furnitureSizes, roseCentre } from "./furniture";
import { drawSerpent, drawShip } from "./marvels";
import { drawRelief } from "./relief";
import { drawBounds, drawLava, drawRoad, drawRoute, drawSign } from "./signs";
import { layWashes } from "./washes";
import { inkWaters, xy } from "./waters";

const IMPRINT = { left: 30, right: A2.width - 30, top: A2.height - 9, bottom: A2.height - 4.5 };

export function layoutOf(subject: Subject): Layout {
  const lay = subject.chartedMap.errand === "ford" ? layOutWhole : layOut;
  return lay(subject.chartedMap, FRAME, furnitureSizes(subject));
}

/** All that was there to be found, but for its signs. */
export function drawLand(nib: Nib, country: Country, composition: Composition): void {
  const { claims, clearSky, serpent, ships, road } = composition;
  const { lava } = country;
  inkWaters(nib, country);
  nib.outside(country.coast, () => drawBounds(nib, country.held.above(0)));
  if (lava) drawLava(nib, [lava.above(0), lava.above(1), lava.above(2.2)]);
  drawRelief(nib, country, claims);
  if (road.length > 1) drawRoad(nib, line(road.map(xy)));
  drawFog(nib, country, clearSky);
  drawRhumbs(nib, roseCentre(country.layout));
  if (serpent) nib.at(serpent, () => drawSerpent(nib, country.style.washes.fog, randomFrom(country.salt)));
  for (const ship of ships) nib.at(ship, () => drawShip(nib));
}

/** What is written over the land: any part of the routes, the names and the signs. */
export function drawMarks(
  nib: Nib,
  { routes = [], labels = [], signs = [] }: Partial<Pick<Composition, "routes" | "labels" | "signs">>,
): void {
  const typesetter = new Typesetter(nib);
  for (const route of routes) drawRoute(nib, line(route.map(xy)));
  for (const label of labels) typesetter.label(label);
  for (const sign of signs) drawSign(nib, sign.sign, sign, sign.width);
}

/** The furniture, the border and the imprint. */
export function drawSurround(nib: Nib, subject: Subject, layout: Layout): void {
  const typesetter = new Typesetter(nib);
  drawFurniture(nib, typesetter, subject, layout);
  drawBorder(nib);
  typesetter.write(subject.words.imprint, IMPRINT, { face: "italic", size: 3.4 });
}

export function paintPoster(nib: Nib, subject: Subject): void {
  const country = new Country(subject, layoutOf(subject));
  const composition = new Composition(country, new Typesetter(nib).measure);
  drawLand(nib, country, composition);
  drawMarks(nib, composition);
  layWashes(nib, country);
  drawSurround(nib, subject, country.layout);
  layOnParchment(nib, country.salt);
}
