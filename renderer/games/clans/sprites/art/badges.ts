// The sign that goes with each unit, and the marks that are hung on it.
import type { ClanId } from "#games/clans/content/clans";
import type { UNITS, UnitId } from "#games/clans/content/units";
import type { Colour } from "#stage/colour";
import { art, extent, variants } from "#stage/sprites/art";
import { PAINT } from "#stage/sprites/palette";
import { INK, type Pen } from "#stage/sprites/pen";
import { PLATE } from "#stage/sprites/signs";
import { type SvgPath, oval } from "#stage/sprites/svg-paths";
import { CLAN_COLOURS, WILD_COLOURS } from "../../art/colours";
import { drawShield, toneOf } from "../../art/emblems";
import { CLANS_ICONS } from "../../icons/icons";
import { drawGlyph } from "./glyphs";

type Role = (typeof UNITS)[UnitId]["role"];

/** Each is about 14 across. */
const CHARGES: Record<Role, { solid: SvgPath; line?: SvgPath; turn?: number }> = {
  founder: { solid: "M-3.4 -6.6H6.4L3.4 -3L6.4 0.6H-3.4Z", line: "M-3.8 -6.4V6.4" },
  worker: {
    solid: "M-7.4 -0.6Q-5.6 -6.6 0 -6.6Q5.6 -6.6 7.4 -0.6Q3.4 -3.2 0 -3.2Q-3.4 -3.2 -7.4 -0.6Z",
    line: "M0 -6.6V7.6",
    turn: 0.7,
  },
  scout: { solid: oval(0, 0, 2.5), line: "M-6.6 0Q0 -8.4 6.6 0Q0 8.4 -6.6 0Z" },
  melee: { solid: "M6.6 -6.6L6 -2.6L-1 3.4L-3.4 1L2.6 -6Z", line: "M-5 -0.6L0.6 5M-2.2 2.2L-5.4 5.4" },
  mounted: {
    solid: "M-4.4 6.4Q-4.6 3 -0.6 -0.4L-4.8 1L-6.8 -1.6L-2.4 -5.4L-1.4 -7.6L0.4 -5.8Q7 -4 5.4 6.4Z",
  },
  ranged: { solid: "M6.8 -6.8L5.6 -1.8L1.8 -5.6Z", line: "M-5.6 -4.6Q4.6 -4.6 4.6 5.6M-5.2 5.2L4 -4" },
  siege: { solid: `M-6.8 0L5 -6.8L7.2 -3L-4.4 4Z${oval(0, 3.4, 1)}`, line: oval(0, 3.4, 3) },
  beast: {
    solid: `M0 -0.6Q5.6 2.6 4.4 5.8Q2 6.6 0 5.6Q-2 6.6 -4.4 5.8Q-5.6 2.6 0 -0.6Z${oval(-5.6, -1, 1.6, 2.1)}${oval(-2.1, -4.4, 1.7, 2.4)}${oval(2.1, -4.4, 1.7, 2.4)}${oval(5.6, -1, 1.6, 2.1)}`,
  },
};

const BEASTS_SHIELD = "M0 -8.6L6 -12L7 -7.4L11.4 -6L9.4 3L0 12L-9.4 3L-11.4 -6L-7 -7.4L-6 -12Z";

function drawField(pen: Pen, clan: ClanId | null, role: Role): void {
  if (!clan) return pen.shape(BEASTS_SHIELD, WILD_COLOURS.main, 1.4);
  if (role !== "founder" && role !== "worker") return drawShield(pen, clan);
  pen.shape(oval(0, 1, 10.2), CLAN_COLOURS[clan].main, 1.6);
}

/** A soldier's is the clan's shield, and a civilian's is round. An enemy's has a rim of the given colour. */
export const unitBadgeArt = variants(
  extent(16),
  (pen, clan: ClanId | null, role: Role, rim: Colour | null) => {
    const { solid, line, turn } = CHARGES[role];
    const tone = clan ? toneOf(clan) : WILD_COLOURS.light;
    pen.at(0, 0, { scale: 0.92 }, () => {
      if (rim) pen.outlined(() => drawField(pen, clan, role), INK, 7);
      pen.outlined(() => drawField(pen, clan, role), rim ?? INK, rim ? 4.8 : 2.4);
      pen.at(0, clan && role !== "founder" && role !== "worker" ? 2.4 : 1, { scale: 0.92, turn }, () => {
        pen.dab(solid, tone);
        if (line) pen.line(line, 1.9, tone);
      });
    });
  },
);

/** A small round plate with one of the panels' icons. */
export const tokenArt = variants(extent(10), (pen, icon: keyof typeof CLANS_ICONS, colour: Colour) => {
  pen.dab(oval(0, 0, 8.4), PLATE);
  pen.line(oval(0, 0, 8.4), 1.1, colour);
  drawGlyph(pen, CLANS_ICONS[icon], 0, 0, 12.5, colour);
});

/** A lamp, for a unit that waits for orders. It is half lit once it has spent some of its moves. */
export const readyArt = variants(extent(9), (pen, colour: Colour, isFresh: boolean) => {
  pen.glow(0, 0, 9, colour, 0.7);
  pen.outlined(() => pen.shape(oval(0, 0, 3.8), isFresh ? colour : PLATE, 0), INK, 2);
  pen.dab("M-3.6 0a3.6 3.6 0 0 0 7.2 0Z", colour);
  if (isFresh) pen.dab(oval(-1, -1.2, 1.2), PAINT.white, 0.9);
});

export const PROMOTION_OWED = art(extent(11), (pen) => {
  pen.glow(0, 0, 11, PAINT.gold, 0.7);
  pen.outlined(() => {
    for (const y of [-6.6, -1.2]) pen.shape(`M0 ${y}l5.6 4.4v3.4l-5.6 -4l-5.6 4v-3.4Z`, PAINT.gold, 0);
  });
});

/** Stakes about the feet of a unit that has dug in, and more of them once it has rested for longer. */
export const stakesArt = variants(extent(20, 12, 9), (pen, turns: number) => {
  const places = turns > 1 ? [-14, 14, -9.6, 9.6, -5, 5, 0] : [-12, 12, -6, 6];
  pen.outlined(
    () => {
      for (const x of places)
        pen.at(x, 5.4 - (x * x) / 44, { turn: x / 50 }, () =>
          pen.shape("M-1.9 0V-6L0 -9.6L1.9 -6V0Z", PAINT.wood, 1),
        );
    },
    INK,
    1.4,
  );
});
