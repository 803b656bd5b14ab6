// What the game stands on, for the About dialog and for the credits at its end.
import { author } from "../../package.json";

export const AUTHOR = author;

export const TYPEFACES = ["Cinzel", "Alegreya Sans", "Roboto Mono", "IM Fell English"] as const;

/** By licence. */
export const LIBRARIES = {
  MIT: "Electron, PixiJS, Preact, Floating UI, uPlot, i18next, Zod, fflate, pure-rand, simplex-noise, electron-store, noble-hashes, scure-base, safe-stable-stringify, @exodus/bytes, jsonc-parser",
  "Apache 2.0": "Comlink, idb-keyval",
};
