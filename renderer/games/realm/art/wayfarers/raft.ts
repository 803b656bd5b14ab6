import { shaded } from "#stage/colour";
import { art, extent } from "#stage/sprites/art";
import { PAINT } from "#stage/sprites/palette";
import { box, oval } from "#stage/sprites/svg-paths";

const FOAM = "#f2fbff";

/** For what is too large for a coracle. */
export const raftArt = art(extent(60, 16, 20), (pen) => {
  pen.dab(oval(0, 4, 58, 14), FOAM, 0.3);
  pen.line(oval(0, 4, 57, 13), 1, FOAM, 0.85);
  pen.outlined(() => {
    for (const log of [0, 1, 2, 3])
      pen.shape(
        box(-48 + (log % 2) * 3 - log, log * 4.4 - 8, 94 + log, 5.4, 2.6),
        shaded(PAINT.wood, (log % 2) * 0.12),
        1,
      );
  });
  pen.line("M-37 -8l-2 18M39 -8l2 18", 1.4, PAINT.straw);
});
