export function lengthOf(parts: readonly { length: number }[]): number {
  return parts.reduce((sum, { length }) => sum + length, 0);
}

export function joined(parts: Uint8Array[]): Uint8Array {
  const whole = new Uint8Array(lengthOf(parts));
  parts.reduce((at, part) => (whole.set(part, at), at + part.length), 0);
  return whole;
}

function viewOf({ buffer, byteOffset, length }: Uint8Array): DataView {
  return new DataView(buffer, byteOffset, length);
}

export function sameBytes(a: Uint8Array, b: Uint8Array | undefined): boolean {
  if (a.length !== b?.length) return false;
  // Each autosave compares a whole save, so it goes four bytes at a time.
  const [left, right] = [viewOf(a), viewOf(b)];
  const words = a.length - (a.length % 4);
  for (let at = 0; at < words; at += 4) if (left.getInt32(at) !== right.getInt32(at)) return false;
  for (let at = words; at < a.length; at++) if (a[at] !== b[at]) return false;
  return true;
}
