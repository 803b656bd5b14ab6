import type { Colour } from "#stage/colour";
import type { Motif, Shades } from "#stage/motifs/brush";
import type { PeakStyle } from "#stage/motifs/peaks";

/** Something strewn about, and how many there are to a tile. Patchy things gather in drifts. */
export interface Strewn {
  motif: Motif;
  perTile: number;
  patchy?: boolean;
}

export interface FogLook {
  /** From its hollows to its crests. */
  tones: readonly Colour[];
  deepTones: readonly Colour[];
  /** What silhouettes stand on. */
  hintedGround: Colour;
  /** The colour that the fog's crests turn to as it grows angry. */
  rage: Colour;
  /** Above 1 it is drawn out into streaks. */
  stretch: number;
  /** Above 1 its billows are smaller. */
  fineness: number;
  /** How much of the upper layer of wisps there is, from 0 to 1. */
  wisps: number;
  /** Ground far from any light is dimmed by this much, so that lanterns have something to push against. */
  dusk: number;
  /** How pale the mist on lost ground is, from 0 to 1. */
  mist: number;
}

/** All that makes one region look unlike another. */
export interface Look {
  ink: Colour;
  /** What lamplight is overlaid with, where the usual colour would not turn this ground gold. */
  lamplight?: Colour;
  /** A bright region darkens its sketch with this, so that lost ground differs from held in more than colour. */
  stain?: Colour;
  meadow: Shades;
  forestFloor: Colour;
  scree: Colour;
  sand: Colour;
  /** Its width, in tiles. */
  beach: number;
  water: { shallows: Colour; middle: Colour; deep: Colour; foam: Colour };
  /** Neighbours in this list grow in neighbouring stands. */
  trees: readonly Motif[];
  peaks: PeakStyle;
  onMeadow: readonly Strewn[];
  onShore: readonly Strewn[];
  onWater: readonly Strewn[];
  fog: FogLook;
}
