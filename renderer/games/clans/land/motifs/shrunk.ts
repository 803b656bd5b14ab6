import type { Motif } from "#stage/motifs/brush";

/** The same drawing with a finer pen. A hex is a whole wood, where a tile of the realm holds a tree or two. */
export function shrunk(motif: Motif, scale: number): Motif {
  return {
    ...motif,
    width: motif.width * scale,
    height: motif.height * scale,
    paint(brush, random) {
      brush.ctx.scale(scale, scale);
      motif.paint(brush, random);
    },
  };
}
