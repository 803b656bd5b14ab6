// The one file that is meant, out of a zip archive. Nothing else in it is unpacked.
import { Unzip, type UnzipFile, UnzipPassThrough } from "fflate";
import { joined } from "#core/bytes";
import { MOST_ZIPPED_FILES } from "#core/limits";
import { BadInput } from "#core/result";
import { inflate, piecesOf } from "./inflate";

const STORED = 0;
const DEFLATED = 8;
const MOST_NAMES_TOLD = 3;

/** What macOS and other archivers add unasked. */
const LITTER = /(^|[\\/])(__MACOSX[\\/]|\.[^\\/]*$)/;
/** Whoever zips the game's whole folder means the kingdom, and not its copies. */
const SPARE = /(^|[\\/])(backups|damaged)[\\/]/;

/** Hands a deflated file over still packed, for `inflate` to hold to the limits. */
class StillDeflated extends UnzipPassThrough {
  static override compression = DEFLATED;
}

export function isZip([p, k, record, next]: Uint8Array): boolean {
  return p === 0x50 && k === 0x4b && (record === 3 || record === 5) && next === record + 1;
}

function filesIn(zip: Uint8Array): UnzipFile[] {
  const files: UnzipFile[] = [];
  const archive = new Unzip((file) => {
    if (files.push(file) <= MOST_ZIPPED_FILES) return;
    throw new BadInput({ cause: "oversized", detail: { id: "tooManyFiles", most: MOST_ZIPPED_FILES } });
  });
  archive.register(StillDeflated);
  archive.push(zip, true);
  return files.filter(({ name }) => !LITTER.test(name));
}

function choose(files: UnzipFile[], extensions: string[]): UnzipFile {
  const ofKind = (extension: string): UnzipFile[] =>
    files.filter(({ name }) => name.toLowerCase().endsWith(`.${extension}`));
  const candidates = extensions.map(ofKind).find((found) => found.length > 0);
  if (!candidates) throw new BadInput({ cause: "archive", detail: { id: "noneInZip" } });
  const originals = candidates.filter(({ name }) => !SPARE.test(name));
  const meant = originals.length > 0 ? originals : candidates;
  if (meant.length === 1) return meant[0]!;
  const names = meant.slice(0, MOST_NAMES_TOLD).map(({ name }) => name.slice(-60));
  if (meant.length > names.length) names.push("…");
  throw new BadInput({
    cause: "archive",
    detail: { id: "severalInZip", files: meant.length, names: names.join(", ") },
  });
}

function unpack(file: UnzipFile): Uint8Array {
  const parts: Uint8Array[] = [];
  file.ondata = (error, part) => {
    if (error) throw error;
    parts.push(part);
  };
  file.start();
  return file.compression === STORED ? joined(parts) : inflate(piecesOf(joined(parts)));
}

/** `extensions` are in order of preference. Throws `BadInput` unless one file is plainly the one that is meant. */
export function fileInZip(zip: Uint8Array, extensions: string[]): Uint8Array {
  try {
    return unpack(choose(filesIn(zip), extensions));
  } catch (error) {
    throw error instanceof BadInput ? error : new BadInput({ cause: "archive", detail: { id: "brokenZip" } });
  }
}
