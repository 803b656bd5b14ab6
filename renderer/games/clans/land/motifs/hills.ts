import { shaded } from "#stage/colour";
import { lerp } from "#stage/maths";
import { type Brush, type Motif, type Shades } from "#stage/motifs/brush";
import { downward } from "#stage/paint/canvas";
import { type Xy, bow, line, oval } from "#stage/paint/paths";

const SKYLINE_POINTS = 21;

/** Rubs out the foot, so that the hill swells out of the ground. */
function fadeFoot({ ctx }: Brush, width: number): void {
  ctx.globalCompositeOperation = "destination-out";
  ctx.fillStyle = downward(ctx, -width * 0.04, width * 0.12, ["#0000", "#000"]);
  ctx.fillRect(-width, -width * 0.04, 2 * width, width);
  ctx.globalCompositeOperation = "source-over";
}

/** The point of a hill's skyline that is so far across it, from -1 to 1. */
function skylineOf(width: number, height: number, lean: number): (across: number) => Xy {
  return (across) => {
    const rise = Math.max(0, Math.cos((across * Math.PI) / 2)) ** 1.3;
    return [((across + lean * rise) * width) / 2, -height * rise];
  };
}

/** A rounded hill, lit from the west and hatched on the east. */
export function hill(width: number, [dark, middle, bright]: Shades): Motif {
  const paint: Motif["paint"] = (brush, random) => {
    const [reach, height] = [width / 2, width * random(0.36, 0.44)];
    const onSkyline = skylineOf(width, height, random(-0.2, 0.2));
    const skyline = Array.from({ length: SKYLINE_POINTS }, (_, at) =>
      onSkyline(lerp(-1, 1, at / (SKYLINE_POINTS - 1))),
    );
    const mass = line(skyline);
    mass.quadraticCurveTo(0, width * 0.26, -reach, 0);
    const [topX] = onSkyline(0);

    brush.body(mass, middle);
    brush.within(mass, () => {
      brush.light(oval(topX - reach * 0.3, -height * 0.85, reach * 0.7, height * 0.8), bright, 0.5);
      brush.light(oval(topX - reach * 0.25, -height, reach * 0.45, height * 0.55), bright, 0.7);
      for (const from of [0, 0.2]) {
        const [x, y] = onSkyline(from + 0.08);
        const lee = bow(
          [x, y - 1],
          [x + reach * 0.35, -height * 0.25],
          [reach * (2 * from - 0.35), reach * 0.3],
        );
        lee.lineTo(width, reach * 0.3);
        lee.lineTo(width, y - 1);
        brush.shade(lee, shaded(dark, 0.25), 0.45);
      }
      const hatching = new Path2D();
      for (let across = 0.24; across < 0.85; across += 0.12) {
        const [[x, y], run] = [onSkyline(across), height * random(0.4, 0.55) * (1.1 - across)];
        bow([x, y + 1], [x + run * 0.15, y + run * 0.7], [x - run * 0.2, y + run * 1.3], hatching);
      }
      brush.ink(hatching, 0.45, 0.5);
    });
    brush.ink(line(skyline.slice(1, -1)), 0.75, 0.8);
    brush.shifted(0.3, 0.1, () => brush.ink(line(skyline.slice(SKYLINE_POINTS >> 1, -3)), 0.9, 0.8));
    fadeFoot(brush, width);
  };
  return { width, height: width * 0.44, paint };
}
