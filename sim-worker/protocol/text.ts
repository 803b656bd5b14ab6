// Bytes to text, as editors and shells leave them. Decoding is native, so a 32 MB file is no burden.
declare const TextDecoder: new (
  encoding: string,
  options?: { fatal: boolean },
) => { decode(bytes: Uint8Array): string };

/** Drops any byte order mark. */
export function decodeText(bytes: Uint8Array): string {
  const [first, second] = bytes;
  // With no byte order mark, UTF-16 shows in the zero half of an ASCII character.
  if ((first === 0xff && second === 0xfe) || (first && second === 0))
    return new TextDecoder("utf-16le").decode(bytes);
  if ((first === 0xfe && second === 0xff) || (first === 0 && second))
    return new TextDecoder("utf-16be").decode(bytes);
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    return new TextDecoder("windows-1252").decode(bytes);
  }
}
