// The rules of formations, patrols and rally points.
import { hexCentre } from "#core/hex";
import { FORMATION, FORMATION_SHAPE_IDS, type FormationShape } from "#games/clans/content/formations";
import { PATROL, RALLY } from "#games/clans/content/patrols";
import type { UnitId } from "#games/clans/content/units";
import type { Entry } from "#kit/codex/types";
import { TILE_SIZE } from "#stage/geometry";
import { paintArt } from "#stage/sprites/art";
import { INK } from "#stage/sprites/pen";
import type { Surface } from "#stage/sprites/surface";
import { CLAN_COLOURS } from "../art/colours";
import { unitArt } from "../art/units/units";
import { CLANS_ICONS as ICON } from "../icons/icons";
import { SHAPE_ICONS } from "../icons/shapes";
import { USUAL_CLAN } from "../parts/pictures";
import { standardArt } from "../sprites/art/standards";
import { drawBand } from "../sprites/bands";
import { t } from "../text";
import { scaleText, shapeName } from "../words/formations";
import { aboutOf } from "../words/names";
import { entryId, figure, section, topic } from "./builders";
import { type Exhibit, inRow } from "./illustrations";

const GRID = { width: 4, height: 3 };
/** The side of the square that each is drawn in, in world units, and the size of a soldier in it. */
const SPAN = 4 * TILE_SIZE;
const FIGURE_SCALE = 0.75;

/** Each shape as it stands facing east, on the hexes of `GRID`, from the back of the picture to the front. */
const PARADES: Record<FormationShape, [kind: UnitId, hex: number][]> = {
  line: [
    ["archer", 1],
    ["pikeman", 2],
    ["archer", 4],
    ["pikeman", 5],
    ["pikeman", 9],
  ],
  column: [
    ["catapult", 4],
    ["archer", 5],
    ["warrior", 6],
    ["warrior", 7],
  ],
  wedge: [
    ["berserker", 1],
    ["archer", 4],
    ["cavalry", 5],
    ["berserker", 9],
  ],
  diamond: [
    ["ironwarden", 2],
    ["ironwarden", 4],
    ["catapult", 5],
    ["ironwarden", 6],
    ["ironwarden", 10],
  ],
};

function parade(shape: FormationShape): Exhibit {
  return (sheet, x, y, side) => {
    const density = side / SPAN;
    const draw: Surface["draw"] = (picture, atX, atY, { turn = 0, stretch = 1, scale = 1 } = {}) => {
      sheet.save();
      sheet.translate(x + atX * density, y + atY * density);
      sheet.rotate(turn);
      sheet.scale(1, stretch);
      paintArt(sheet, picture, 0, 0, density * scale);
      sheet.restore();
    };
    const centres = PARADES[shape].map(([, hex]) => hexCentre(GRID, hex));
    const middle = (Math.min(...centres.map((at) => at.x)) + Math.max(...centres.map((at) => at.x))) / 2;
    const feet = centres.map((at) => ({ x: (at.x - middle) * TILE_SIZE, y: (at.y - 0.6) * TILE_SIZE }));
    drawBand({ draw }, feet, [
      [INK, 1.4],
      [CLAN_COLOURS[USUAL_CLAN].main, 0],
    ]);
    PARADES[shape].forEach(([kind], at) =>
      draw(unitArt(kind, USUAL_CLAN, at % 2 === 1, 0), feet[at]!.x, feet[at]!.y, { scale: FIGURE_SCALE }),
    );
    draw(standardArt(USUAL_CLAN, shape, null), 0, -0.37 * SPAN, { scale: 1.1 });
  };
}

export function formationEntries(): Entry[] {
  const illustration = inRow(FORMATION_SHAPE_IDS.map(parade));
  const blows = FORMATION.blows.map((_, at) => ({
    name: t("clansCommand.codex.strikers", { count: at + 1 }),
    value: scaleText(at + 1),
  }));
  const prose = (id: "linking" | "marching" | "fighting" | "duties"): { title: string; text: string } => ({
    title: t(`clansCommand.codex.${id}.title`),
    text: t(`clansCommand.codex.${id}.text`, { members: FORMATION.mostMembers }),
  });
  return [
    topic(
      "formations",
      SHAPE_ICONS.wedge,
      [
        prose("linking"),
        prose("fighting"),
        ...section("blows", blows),
        ...FORMATION_SHAPE_IDS.map((shape) => ({ title: shapeName(shape), text: aboutOf(`lines.${shape}`) })),
        prose("marching"),
        prose("duties"),
      ],
      { illustration, see: [entryId("combat"), entryId("patrols")] },
    ),
    topic(
      "patrols",
      ICON.patrol,
      section("figures", [figure("waypoints", PATROL.mostWaypoints), figure("rallyRadius", RALLY.radius)]),
    ),
  ];
}
