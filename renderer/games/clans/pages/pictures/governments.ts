// A picture for each government: who rules, and in front of what.
import type { ClanId } from "#games/clans/content/clans";
import type { GovernmentId } from "#games/clans/content/governments";
import type { UnitId } from "#games/clans/content/units";
import type { Colour } from "#stage/colour";
import { type Art, variants } from "#stage/sprites/art";
import { pictureUrl } from "#stage/sprites/picture-url";
import { box } from "#stage/sprites/svg-paths";
import { cityArt } from "../../art/places/cities/city";
import { put } from "../../art/places/parts/placing";
import { wonderArt } from "../../art/places/wonders/wonder";
import { drawFolk, drawRange, drawWash } from "./scenery";

const SIZE = { left: 0, right: 110, up: 0, down: 96 };

interface Scene {
  sky: [top: Colour, horizon: Colour];
  ground: Colour;
  hall: (clan: ClanId) => Art;
  folk: [left: UnitId, right: UnitId];
}

const SCENES: Record<GovernmentId, Scene> = {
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
};

const governmentArt = variants(SIZE, (pen, id: GovernmentId, clan: ClanId) => {
  const { sky, ground, hall, folk } = SCENES[id];
  drawWash(pen, box(0, 0, SIZE.right, SIZE.down, 0), 0, 58, sky);
  drawRange(pen, "-6 44, 14 26, 36 46, 58 38, 74 46, 96 24, 118 46", 62, sky[0], sky[1]);
  drawWash(pen, "M0 60Q55 50 110 60V96H0Z", 40, 76, [sky[1], ground]);
  put(pen, [55, 62, 1.1], hall(clan).paint);
  drawFolk(pen, clan, folk[0], [17, 91, 0.68], true);
  pen.at(93, 91, { flip: true }, () => drawFolk(pen, clan, folk[1], [0, 0, 0.68]));
});

export function governmentPicture(id: GovernmentId, clan: ClanId): string {
  return pictureUrl(governmentArt(id, clan));
}
