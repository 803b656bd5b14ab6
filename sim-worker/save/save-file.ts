import { strToU8 } from "fflate";
import type { Summary } from "../games/definition";
import { isGameId } from "../games/registry";
import { SAVE_FORMAT } from "../protocol/card";
import { digest } from "../protocol/digest";
import { parseObject, refuseIfOversized } from "../protocol/json";
import { BadInput } from "../protocol/outcome";
import { decodeText } from "../protocol/text";
import { z } from "../protocol/zod";
import { checked } from "./checked";
import { type Kingdom, kingdomSchema } from "./kingdom";
import { migrate, versionAfter } from "./migration";
import { MIGRATIONS } from "./migrations";
import { findShared } from "./share-string";

export const FORMAT_VERSION = versionAfter(MIGRATIONS);

const versionSchema = z.object({ formatVersion: z.int().positive() });
const gamesSchema = z.object({ games: z.record(z.string(), z.object({ version: z.int() })) });

export interface SaveFile {
  /** As the file had it, before any migration. */
  formatVersion: number;
  kingdom: Kingdom;
}

/** The summary is only for lists of saves. It is never read back into a game, so the checksum leaves it out. */
export function writeSave(kingdom: Kingdom, summary?: Summary): Uint8Array {
  const data = checked(["data"], () => kingdomSchema.parse(kingdom));
  const envelope = {
    format: SAVE_FORMAT,
    formatVersion: FORMAT_VERSION,
    checksum: digest(data),
    summary,
    data,
  };
  const bytes = strToU8(JSON.stringify(envelope, null, 2));
  refuseIfOversized(bytes.length);
  return bytes;
}

export function textOf(bytes: Uint8Array): string {
  refuseIfOversized(bytes.length);
  const text = decodeText(bytes);
  if (!/[^\s\0]/.test(text)) throw new BadInput({ cause: "empty", detail: "there is nothing in it" });
  return text;
}

function findEnvelope(text: string): Record<string, unknown> {
  // A kingdom's name could look like the start of a share string.
  const envelope = (text.includes(`"${SAVE_FORMAT}"`) ? null : findShared(text)) ?? parseObject(text);
  if (envelope.format === SAVE_FORMAT) return envelope;
  throw new BadInput({ cause: "foreign", detail: `its "format" is not "${SAVE_FORMAT}"` });
}

function refuseUnknownGames(data: unknown): void {
  const unknown = Object.keys(gamesSchema.safeParse(data).data?.games ?? {}).find((id) => !isGameId(id));
  if (unknown === undefined) return;
  throw new BadInput({
    cause: "newer",
    detail: `data.games holds ${JSON.stringify(unknown)}, which this game lacks`,
  });
}

/** Reads a `.cfsave` file or any text that holds a share string. Each game checks its own section later. */
export function readSaveFile(bytes: Uint8Array): SaveFile {
  const envelope = findEnvelope(textOf(bytes));
  const { formatVersion } = checked([], () => versionSchema.parse(envelope));
  const data = migrate(["data"], envelope.data, formatVersion, MIGRATIONS);
  refuseUnknownGames(data);
  const kingdom = checked(["data"], () => kingdomSchema.parse(data));
  kingdom.edited ||= envelope.checksum !== digest(envelope.data);
  return { formatVersion, kingdom };
}

export function readSave(bytes: Uint8Array): Kingdom {
  return readSaveFile(bytes).kingdom;
}
