import { expose, transfer } from "comlink";
import { loadTypefaces } from "#stage/print/typesetter";
import type { Subject } from "../subject";
import { Engraver } from "./engraver";
import type { Cover, Plates } from "./plates";

let engraver: Engraver;

const service = {
  async cover(subject: Subject, dpi: number): Promise<Cover> {
    await loadTypefaces((self as unknown as { fonts: FontFaceSet }).fonts);
    engraver = new Engraver(subject, dpi);
    const cover = engraver.cover();
    return transfer(cover, [cover.fog, ...cover.clouds]);
  },
  /** Those of the last cover's subject. */
  plates(): Plates {
    const plates = engraver.plates();
    return transfer(plates, [plates.land, plates.marks, plates.whole]);
  },
};
export type EngraverService = typeof service;

expose(service);
