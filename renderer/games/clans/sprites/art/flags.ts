// The flags that are planted on the map. Each stands on the foot of its pole.
import type { ClanId } from "#games/clans/content/clans";
import type { Colour } from "#stage/colour";
import { variants } from "#stage/sprites/art";
import { PAINT } from "#stage/sprites/palette";
import { oval } from "#stage/sprites/svg-paths";
import { drawCharge, drawCloth } from "../../art/emblems";

export const rallyFlagArt = variants({ left: 9, right: 28, up: 42, down: 5 }, (pen, clan: ClanId) => {
  pen.groundShadow(2, 0, 8);
  pen.outlined(() => {
    pen.limb("M0 0V-36", PAINT.wood, 1.8);
    drawCloth(pen, clan, "M1 -35Q8 -38 14 -35T25 -35L20 -27.5L25 -20Q19 -17 14 -20T1 -20Z", -19);
    pen.shape(oval(0, -37.4, 2.1), PAINT.gold, 0.8);
  });
  drawCharge(pen, clan, 10.5, -28, 0.62);
});

export const waypointArt = variants({ left: 6, right: 18, up: 26, down: 4 }, (pen, colour: Colour) => {
  pen.groundShadow(0, 0, 5);
  pen.outlined(() => {
    pen.limb("M0 0V-22", PAINT.wood, 1.4);
    pen.shape("M1 -22.5L15 -17L1 -11.5Z", colour, 1.2);
  });
});
