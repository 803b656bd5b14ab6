import { strToU8 } from "fflate";
import { joined } from "#core/bytes";
import { checked } from "#core/checked";
import { canonicalJson, resumableHasher } from "#core/digest";
import { memoize } from "#core/memoize";
import { keysOf } from "#core/objects";
import type { GameId } from "#games/catalogue";
import { type ArchiveEntry, archivesSchema } from "#kingdom/archives";
import type { Summary } from "#kingdom/definition";
import { SAVE_FORMAT } from "./card";
import { type JsonSize, asciiJson, measureObject, totalWithinLimits } from "./json";
import { type Kingdom, type Section, kingdomSchema } from "./kingdom";
import { FORMAT_VERSION } from "./versions";

const INDENT = 2;
/** A section sits inside the envelope, `data` and `games`. */
const SECTION_DEPTH = 3;
/** For the stamp that the store adds, and the line that closes `games`. */
const STAMP_ROOM: JsonSize = { length: 100, values: 3 };

/** The Archives, or one entry of `data.games`: as the file has it, and as the checksum takes it. */
interface PartText extends JsonSize {
  indented: Uint8Array;
  canonical: string;
}

const NO_TEXT: PartText = { indented: new Uint8Array(), canonical: "", length: 0, values: 0 };
const COMMA = strToU8(",");

function newLine(depth: number): string {
  return "\n" + " ".repeat(INDENT * depth);
}

function serialise(section: Section, id: string): PartText {
  const json = asciiJson(section, INDENT);
  const indented = strToU8(`\n"${id}": ${json}`.replaceAll("\n", newLine(SECTION_DEPTH)));
  // The comma between entries counts towards both limits.
  const values = measureObject(json, 0, SECTION_DEPTH).values + 1;
  return { indented, canonical: `"${id}":${canonicalJson(section)}`, length: indented.length + 1, values };
}

function serialiseArchives(archives: ArchiveEntry[]): PartText {
  const entries = checked(["data", "archives"], () => archivesSchema.parse(archives));
  const depth = SECTION_DEPTH - 1;
  const json = asciiJson(entries, INDENT);
  const indented = strToU8(`"archives": ${json},\n`.replaceAll("\n", newLine(depth)));
  const values = measureObject(json, 0, depth).values + 1;
  return { indented, canonical: `"archives":${canonicalJson(entries)},`, length: indented.length, values };
}

/**
 * Writes one kingdom again and again. A section is serialised only once, and so are the Archives, so each must be
 * replaced and never changed.
 */
export class SaveWriter {
  private readonly textOf = memoize(serialise);
  private readonly archivesText = memoize(serialiseArchives);
  private readonly hash = resumableHasher();

  /** The summary is only for lists of saves, so the checksum leaves it out. Throws rather than write what is refused. */
  write({ archives, ...kingdom }: Kingdom, summary?: Summary): Uint8Array {
    const { games, ...rest } = checked(["data"], () => kingdomSchema.parse(kingdom));
    const data = { ...rest, games: {} };
    const ids = keysOf(games);
    const textOf = (id: GameId): PartText => this.textOf(kingdom.games[id]!, id);
    const maps = archives ? this.archivesText(archives) : NO_TEXT;

    // The empty `games` is the first object inside the canonical JSON, and the last in the file.
    const canonical = canonicalJson(data);
    const gap = canonical.indexOf("{}") + 1;
    const entries = ids
      .toSorted()
      .flatMap((id) => [",", textOf(id).canonical])
      .slice(1);
    // `archives` sorts before every other key, so the checksum always goes on from after it.
    const checksum = this.hash([
      "{",
      maps.canonical,
      canonical.slice(1, gap),
      ...entries,
      canonical.slice(gap),
    ]);

    const envelope = { format: SAVE_FORMAT, formatVersion: FORMAT_VERSION, checksum, summary, data };
    const outer = asciiJson(envelope, INDENT);
    const [gamesKey, opening] = [outer.lastIndexOf('"games"'), outer.lastIndexOf("{}") + 1];
    totalWithinLimits([measureObject(outer), maps, ...ids.map(textOf), STAMP_ROOM]);
    return joined([
      strToU8(outer.slice(0, gamesKey)),
      maps.indented,
      strToU8(outer.slice(gamesKey, opening)),
      ...ids.flatMap((id) => [COMMA, textOf(id).indented]).slice(1),
      strToU8(newLine(SECTION_DEPTH - 1) + outer.slice(opening)),
    ]);
  }
}
