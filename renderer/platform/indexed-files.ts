import { type UseStore, createStore, getMany, keys, promisifyRequest } from "idb-keyval";
import { joined } from "#core/bytes";
import { t } from "#locales/text";
import type { Files, Folder } from "#storage/slots/files";

/** What Chromium and the others say when a site may keep nothing, as in a private window's frame. */
function isDenial(error: unknown): boolean {
  return error instanceof DOMException && (error.name === "SecurityError" || /denied/.test(error.message));
}

function openStore(): UseStore {
  const store = createStore("cartographers-fog", "files");
  return async (mode, work) => {
    try {
      return await store(mode, work);
    } catch (cause) {
      throw isDenial(cause) ? new Error(t("saves.storageDenied"), { cause }) : cause;
    }
  };
}

/** The first piece of a file has the key `["bytes", folder, name]`. Each appended piece adds its offset to that. */
function piecesOf(folder: Folder, name: string, { appendedOnly = false } = {}): IDBKeyRange {
  return IDBKeyRange.bound(["bytes", folder, name], ["bytes", folder, name, Infinity], appendedOnly);
}

/** A file's size has a key of its own, so that listing a folder loads no file. */
export function indexedFiles(): Files {
  const store = openStore();
  /** In one transaction, so it is all done or not at all. */
  const change = (work: (files: IDBObjectStore) => void | Promise<void>): Promise<void> =>
    store("readwrite", async (files) => {
      await work(files);
      return promisifyRequest(files.transaction);
    });
  return {
    async list(folder) {
      const sizeKeys = (await keys<string[]>(store)).filter(
        ([part, inside]) => part === "size" && inside === folder,
      );
      const sizes = await getMany<number>(sizeKeys, store);
      return sizeKeys.map(([, , name], at) => ({ name: name!, size: sizes[at] ?? 0 }));
    },
    async read(folder, name) {
      const pieces = await store("readonly", (files) =>
        promisifyRequest(files.getAll(piecesOf(folder, name))),
      );
      return pieces.length > 0 ? joined(pieces) : null;
    },
    write: (folder, name, bytes) =>
      change((files) => {
        // The put goes first. If it throws, the transaction still commits, and must have deleted nothing.
        files.put(bytes, ["bytes", folder, name]);
        files.delete(piecesOf(folder, name, { appendedOnly: true }));
        files.put(bytes.length, ["size", folder, name]);
      }),
    append: (folder, name, bytes) =>
      change(async (files) => {
        const offset: number = (await promisifyRequest(files.get(["size", folder, name]))) ?? 0;
        files.put(bytes, ["bytes", folder, name, offset]);
        files.put(offset + bytes.length, ["size", folder, name]);
      }),
    remove: (folder, name) =>
      change((files) => {
        files.delete(piecesOf(folder, name));
        files.delete(["size", folder, name]);
      }),
  };
}
