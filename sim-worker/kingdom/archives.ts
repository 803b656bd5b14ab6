// The maps that a kingdom has finished. Each is packed by its game, and to all else it is only text.
import { sumBy } from "#core/maths";
import { z } from "#core/zod";

/** Well inside a save's own limits, so that the Archives can never stop a kingdom from being saved. */
export const ARCHIVE_ROOM = { entries: 2000, characters: 8 * 1024 * 1024 } as const;
/** When the room runs out, a kingdom's first maps are the last to go. */
const FIRST_MAPS = 20;

const entrySchema = z.object({ game: z.string().max(32), run: z.int().positive(), packed: z.string() });
export type ArchiveEntry = z.infer<typeof entrySchema>;

/** Damage may leave characters that a save must spell out, as `\uXXXX`. */
function roomTaken({ packed }: ArchiveEntry): number {
  return packed.length * (/[^\w.+/=]/.test(packed) ? 6 : 1);
}

function fits(entries: readonly ArchiveEntry[]): boolean {
  return entries.length <= ARCHIVE_ROOM.entries && sumBy(entries, roomTaken) <= ARCHIVE_ROOM.characters;
}

/** Oldest first. A map is not unpacked until it is looked at, so one that is damaged harms nothing else. */
export const archivesSchema = z.array(entrySchema).refine(fits, "holds more than there is room for");

/** A run that has been won. Packing is slow, and is asked for only once. */
export interface FinishedMap {
  /** Its number in the kingdom, from 1. */
  run: number;
  pack(): string;
}

/** The very same list, if it has that run's map already. */
export function withMap(archives: ArchiveEntry[], game: string, map: FinishedMap): ArchiveEntry[] {
  if (archives.some((entry) => entry.game === game && entry.run === map.run)) return archives;
  const entries = [...archives, { game, run: map.run, packed: map.pack() }];
  while (!fits(entries)) entries.splice(Math.max(0, Math.min(FIRST_MAPS, entries.length - 2)), 1);
  return entries;
}

/** What a screen is told of the Archives, when it asks. */
export interface ArchivesReport {
  /** The kingdom's name. A replay has no kingdom, and so neither a name nor any maps. */
  kingdom: string;
  entries: ArchiveEntry[];
}
