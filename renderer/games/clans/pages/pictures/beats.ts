// The pictures of the wandering tribe's story.
import type { ClanId } from "#games/clans/content/clans";
import { variants } from "#stage/sprites/art";
import { drawFlame } from "#stage/sprites/fire";
import { PAINT } from "#stage/sprites/palette";
import type { Pen } from "#stage/sprites/pen";
import { pictureUrl } from "#stage/sprites/picture-url";
import { pointsOf } from "#stage/paint/paths";
import { arch, box, oval, twinkle } from "#stage/sprites/svg-paths";
import { drawCharge, drawCloth, drawEmblem } from "../../art/emblems";
import { drawCrag, drawRam, drawTree, drawWoodpile } from "../../art/places/parts/country";
import { MATERIAL } from "../../art/places/parts/materials";
import { put, stand } from "../../art/places/parts/placing";
import { drawFolk, drawMist, drawPines, drawRange, drawWash } from "./scenery";

export const BEATS = ["fog", "descent", "site"] as const;
type Beat = (typeof BEATS)[number];

const SIZE = { left: 0, right: 320, up: 0, down: 150 };
const SKY = box(0, 0, SIZE.right, SIZE.down, 0);

function drawSun(pen: Pen, x: number, y: number): void {
  pen.glow(x, y, 110, "#ffc98a", 0.6, 0.7);
  pen.glow(x, y, 26, PAINT.flameHeart, 0.9);
  pen.dab(oval(x, y, 9), "#fffbe6");
}

function drawTufts(pen: Pen, places: string): void {
  const blades = pointsOf(places).map(([x, y]) => `M${x - 1} ${y}l-1.6 -3M${x} ${y}v-4M${x + 1} ${y}l1.8 -3`);
  pen.line(blades.join(""), 0.7, MATERIAL.pine);
}

function drawGate(pen: Pen, clan: ClanId): void {
  pen.shape("M-20 0V-30L-12 -40H12L20 -30V0Z", MATERIAL.granite, 3);
  pen.shape(arch(0, 0, 22, 27), MATERIAL.candlelight, 0);
  pen.shape("M-11 0V-19L-17 -22V2ZM11 0V-19L17 -22V2Z", PAINT.darkWood, 1);
  put(pen, [0, -37, 0.62], () => drawEmblem(pen, clan));
}

const SCENES: Record<Beat, (pen: Pen, clan: ClanId) => void> = {
  fog(pen, clan) {
    drawWash(pen, SKY, 0, 95, ["#141838", "#3d3f7a", "#b5708a", "#ffc98a"]);
    for (const [x, y] of pointsOf("14 10, 112 9, 139 24, 171 7, 204 19, 247 8, 291 15, 308 30"))
      pen.dab(twinkle(x, y, 1.6), PAINT.white, 0.8);
    drawSun(pen, 246, 76);
    drawRange(pen, "90 90, 140 58, 168 78, 196 62, 240 88, 288 60, 330 84", 104, "#5c5690", "#d9a8a8");
    drawMist(pen, 90, 330, 98, "#f5d2bd", 0.6);
    drawWash(pen, box(0, 102, 320, 48, 0), 102, 150, ["#d9b4b4", "#5a6296"]);
    drawWash(pen, "M164 150Q214 104 262 112Q290 104 330 124V150Z", 106, 140, ["#a9c56a", "#4d7f52"]);
    drawPines(pen, "236 115, 244 118, 283 115, 291 119, 275 120", 0.3);
    drawMist(pen, 100, 214, 116, "#c2bcdc", 0.55);
    drawMist(pen, 120, 330, 142, "#9aa3cc", 0.65);
    stand(pen, [8, 140, 1], () => drawCrag(pen, 110, 110, "#55557a", true));
    stand(pen, [62, 142, 1], () => drawCrag(pen, 165, 134, "#6e6a8c", true));
    pen.shape("M-4 122L96 121L150 124L160 130L150 140L148 154H-4Z", "#5b5878", 5);
    stand(pen, [60, 123, 1], () => drawGate(pen, clan));
    pen.glow(60, 116, 44, PAINT.lamplight, 0.5, 0.7);
    drawFolk(pen, clan, "worker", [70, 129, 0.62], true);
    drawFolk(pen, clan, "warrior", [103, 129, 0.66]);
    drawFolk(pen, clan, "wanderer", [135, 129, 0.7], true);
    drawMist(pen, -10, 200, 154, "#7683ad", 0.55);
  },
  descent(pen, clan) {
    drawWash(pen, SKY, 0, 100, ["#4a7cc0", "#9cc4e4", "#ffe9c0"]);
    drawSun(pen, 276, 34);
    drawRange(
      pen,
      "-10 60, 44 10, 84 46, 118 24, 160 62, 190 48, 232 80, 262 68, 330 92",
      104,
      "#6f7fb0",
      "#dfe6ee",
    );
    drawWash(pen, "M100 104Q170 86 230 96T330 92V150H100Z", 90, 150, ["#c4d9a8", MATERIAL.turf]);
    pen.line("M330 100Q280 100 286 108T250 120", 3, MATERIAL.water);
    drawMist(pen, 110, 240, 92, PAINT.white, 0.4);
    stand(pen, [66, 92, 1], () => drawCrag(pen, 84, 56, MATERIAL.rock, true));
    stand(pen, [10, 88, 1], () => drawCrag(pen, 110, 84, MATERIAL.rock, true));
    drawPines(pen, "104 92, 120 98, 133 101, 190 117, 204 121", 0.7);
    drawWash(pen, "M-4 78Q70 80 140 100T324 136V154H-4Z", 84, 150, ["#86a850", "#5c8f40"]);
    drawTufts(pen, "14 110, 52 116, 84 122, 112 136, 140 144, 166 138, 196 147, 300 138");
    pen.limb("M-6 92Q70 96 140 116T326 148", MATERIAL.sandstone, 11);
    drawFolk(pen, clan, "worker", [24, 96, 0.68], false, 2);
    drawFolk(pen, clan, "founder", [62, 102, 0.74], true, 5);
    drawFolk(pen, clan, "tribe", [130, 117, 1.15], true, 1);
    drawFolk(pen, clan, "warrior", [202, 134, 0.88], false, 3);
    drawFolk(pen, clan, "wanderer", [258, 143, 0.92], true, 6);
    drawPines(pen, "10 150, 84 160, 36 158, 60 166", 1.25);
  },
  site(pen, clan) {
    drawWash(pen, SKY, 0, 80, ["#6a94cc", "#c6d8dc", "#ffdca0"]);
    drawSun(pen, 262, 46);
    drawRange(pen, "-10 50, 26 22, 56 46, 88 32, 124 58, 148 50, 190 72", 78, "#8590bc", "#f0e2cc");
    drawWash(pen, "M-4 74Q60 62 150 72T324 66V154H-4Z", 66, 120, ["#cfdb9a", "#8fb854"]);
    drawWash(pen, "M236 73Q206 82 244 94T250 152H316Q330 104 264 90T243 73Z", 72, 130, [
      "#f7ecc8",
      MATERIAL.water,
    ]);
    pen.line("M262 104h12M280 116h16M270 130h12M290 139h14M240 87h9", 0.8, MATERIAL.foam);
    drawPines(pen, "20 78, 32 80, 44 77, 10 84, 56 82, 27 88, 42 90", 0.5);
    for (const [x, y] of pointsOf("284 76, 298 79, 311 76, 306 86, 196 82, 208 88"))
      stand(pen, [x, y, 0.55], drawTree);
    stand(pen, [222, 104, 0.5], (near) => drawRam(near));
    drawWash(pen, "M-4 116Q70 92 150 100Q226 108 254 154H-4Z", 98, 150, [MATERIAL.turf, "#5c8f40"]);
    drawTufts(pen, "44 142, 70 137, 92 145, 96 112, 128 146, 182 109, 226 134, 216 146");
    pen.dab(oval(146, 124, 46, 13), MATERIAL.sandstone, 0.55);
    drawFolk(pen, clan, "tribe", [54, 122, 1.1], true);
    stand(pen, [146, 116, 1], () => {
      pen.limb("M0 0V-76", PAINT.darkWood, 2.2);
      drawCloth(pen, clan, "M1 -74Q18 -79 38 -73L33 -60L39 -46Q18 -52 1 -47Z", -49);
      drawCharge(pen, clan, 17, -64, 1.1);
      pen.shape("M-9 1L-6 -6L0 -9L7 -5L9 1Z", MATERIAL.granite);
    });
    drawFolk(pen, clan, "warrior", [120, 128, 0.92]);
    stand(pen, [168, 138, 0.7], drawWoodpile);
    put(pen, [168, 132, 1], () => drawFlame(pen, 16));
    pen.at(198, 136, { flip: true }, () => drawFolk(pen, clan, "wanderer", [0, 0, 0.92], true));
    stand(pen, [6, 160, 2], drawTree);
  },
};

const beatArt = variants(SIZE, (pen, beat: Beat, clan: ClanId) => SCENES[beat](pen, clan));

export function beatPicture(beat: Beat, clan: ClanId): string {
  return pictureUrl(beatArt(beat, clan));
}
