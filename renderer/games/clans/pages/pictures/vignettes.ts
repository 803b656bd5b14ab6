// A picture for each government and each race: a hall, with folk at its door. It is wide, and is cropped to its middle.
import type { ClanId } from "#games/clans/content/clans";
import type { GovernmentId } from "#games/clans/content/governments";
import type { UnitId } from "#games/clans/content/units";
import type { VictoryId } from "#games/clans/content/victory";
import type { Colour } from "#stage/colour";
import { type Art, variants } from "#stage/sprites/art";
import { pictureUrl } from "#stage/sprites/picture-url";
import { box } from "#stage/sprites/svg-paths";
import { cityArt } from "../../art/places/cities/city";
import { put } from "../../art/places/parts/placing";
import { wonderArt } from "../../art/places/wonders/wonder";
import { drawFolk, drawPines, drawRange, drawWash } from "./scenery";

const SIZE = { left: 0, right: 260, up: 0, down: 96 };

type Vignette = GovernmentId | Exclude<VictoryId, "score">;

interface Scene {
  sky: [top: Colour, horizon: Colour];
  ground: Colour;
  hall: (clan: ClanId) => Art;
  folk: [left: UnitId, right: UnitId];
}

const SCENES: Record<Vignette, Scene> = {
  chieftainship: {
    sky: ["#5a8cc8", "#f5e6c0"],
    ground: "#7fae48",
    hall: (clan) => cityArt(clan, 0, 1, 0),
    folk: ["warrior", "wanderer"],
  },
  monarchy: {
    sky: ["#7a4a9a", "#ffd08a"],
    ground: "#8fa04c",
    hall: (clan) => cityArt(clan, 2, 5, 2),
    folk: ["pikeman", "pikeman"],
  },
  theocracy: {
    sky: ["#171b48", "#7a70b8"],
    ground: "#4a6a62",
    hall: () => wonderArt("ancestorHall"),
    folk: ["runesmith", "runesmith"],
  },
  republic: {
    sky: ["#3f9ab0", "#eaf5dc"],
    ground: "#b5b56a",
    hall: () => wonderArt("lawRock"),
    folk: ["worker", "founder"],
  },
  militaryState: {
    sky: ["#4a1a24", "#e88a58"],
    ground: "#7a6648",
    hall: () => wonderArt("hallOfShields"),
    folk: ["halberdier", "ironwarden"],
  },
  domination: {
    sky: ["#3a1420", "#f09050"],
    ground: "#6e5a40",
    hall: (clan) => cityArt(clan, 2, 6, 2),
    folk: ["berserker", "catapult"],
  },
  worldDomination: {
    sky: ["#3a6cb8", "#ffe2a0"],
    ground: "#a8b84e",
    hall: (clan) => cityArt(clan, 3, 8, 0),
    folk: ["founder", "worker"],
  },
  worldPeace: {
    sky: ["#5aa8d8", "#f2f8e0"],
    ground: "#6cb058",
    hall: () => wonderArt("greatMoot"),
    folk: ["runesmith", "wanderer"],
  },
};

const MIDDLE = SIZE.right / 2;
const RIDGE =
  "-6 44, 20 20, 44 44, 58 34, 70 44, 89 26, 111 46, 133 38, 149 46, 171 24, 193 46, 212 32, 226 44, 246 18, 268 44";

const vignetteArt = variants(SIZE, (pen, id: Vignette, clan: ClanId) => {
  const { sky, ground, hall, folk } = SCENES[id];
  drawWash(pen, box(0, 0, SIZE.right, SIZE.down, 0), 0, 58, sky);
  drawRange(pen, RIDGE, 62, sky[0], sky[1]);
  drawWash(pen, `M0 61Q${MIDDLE} 48 ${SIZE.right} 61V${SIZE.down}H0Z`, 40, 76, [sky[1], ground]);
  drawPines(pen, "34 70, 16 74, 66 70, 228 70, 246 76, 194 70", 0.7);
  put(pen, [MIDDLE, 62, 1.1], hall(clan).paint);
  drawFolk(pen, clan, folk[0], [MIDDLE - 38, 91, 0.68], true);
  pen.at(MIDDLE + 38, 91, { flip: true }, () => drawFolk(pen, clan, folk[1], [0, 0, 0.68]));
});

export function vignettePicture(id: Vignette, clan: ClanId): string {
  return pictureUrl(vignetteArt(id, clan));
}
