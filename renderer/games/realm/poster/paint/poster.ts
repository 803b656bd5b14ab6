import { line } from "../../../../stage/paint/paths";
import { FRAME, drawBorder } from "../../../../stage/print/border";
import { drawRhumbs } from "../../../../stage/print/compass-rose";
import { placeLabels } from "../../../../stage/print/label-placing";
import { Lettering } from "../../../../stage/print/lettering";
import type { Nib } from "../../../../stage/print/nib";
import { boxAround, inset } from "../../../../stage/print/boxes";
import { A2 } from "../../../../stage/print/paper";
import { layOnParchment } from "../../../../stage/print/parchment";
import { spacedAlong } from "../../../../stage/sprites/polyline";
import { layOut } from "../layout";
import type { Subject } from "../subject";
import { Country } from "./country";
import { drawFog } from "./fog";
import { drawFurniture, furnitureSizes, roseCentre } from "./furniture";
import { Claims, drawRelief } from "./relief";
import { drawBounds, drawRoute, drawSign, signWidth } from "./signs";
import { layWashes } from "./washes";
import { inkWaters, xy } from "./waters";
import { Wisher } from "./wishes";

const IMPRINT = { left: 30, right: A2.width - 30, top: A2.height - 9, bottom: A2.height - 4.5 };

export function paintPoster(nib: Nib, subject: Subject): void {
  const lettering = new Lettering(nib);
  const layout = layOut(subject.survey, FRAME, furnitureSizes(subject));
  const country = new Country(subject, layout);
  const roads = subject.routes.map((route) => country.wayAlong(route));
  const signs = subject.landmarks.map(({ sign, tile }) => ({
    sign,
    ...country.pointOf(tile),
    width: signWidth(sign, country.unit),
  }));

  // Names are placed first, so that the trees and peaks can stand back from them.
  const claims = new Claims();
  for (const way of [...roads, ...country.streams.map(({ points }) => points)]) {
    for (const point of spacedAlong(way, 0.7)) claims.take(boxAround(point, 0.9));
  }
  const wisher = new Wisher(country, lettering.measure, claims);
  const named = (towers: boolean): ReturnType<Wisher["landmark"]>[] =>
    subject.landmarks.flatMap((each) =>
      each.name && (each.sign === "tower") === towers ? wisher.landmark(each, each.name) : [],
    );
  const wishes = [
    ...named(false),
    ...subject.features.map((feature) => wisher.feature(feature)),
    ...named(true),
    ...subject.words.inFog.map((motto, rank) => wisher.inFog(motto, rank)),
  ];
  const obstacles = [
    ...Object.values(layout.furniture),
    ...signs.map((sign) => boxAround(sign, sign.width / 2)),
  ];
  const labels = placeLabels(wishes, inset(FRAME, 2), obstacles, lettering.measure);
  for (const box of obstacles) claims.take(box);
  for (const { room } of labels.flatMap(({ letters }) => letters)) claims.take(inset(room, 0.4));

  inkWaters(nib, country);
  drawBounds(nib, country.held.above(0));
  drawRelief(nib, country, claims);
  drawFog(nib, country, claims);
  drawRhumbs(nib, roseCentre(layout));
  for (const road of roads) drawRoute(nib, line(road.map(xy)));
  for (const label of labels) lettering.label(label);
  for (const sign of signs.toSorted((a, b) => a.y - b.y)) drawSign(nib, sign.sign, sign, sign.width);
  layWashes(nib, country);

  drawFurniture(nib, lettering, subject, layout);
  drawBorder(nib);
  lettering.write(subject.words.imprint, IMPRINT, { face: "italic", size: 3.4 });
  layOnParchment(nib, country.salt);
}
