export type TypedArray =
  Int8Array | Uint8Array | Int16Array | Uint16Array | Int32Array | Uint32Array | Float32Array | Float64Array;

/** No state or view holds a `DataView`, which would pass too. */
export function isTypedArray(value: unknown): value is TypedArray {
  return ArrayBuffer.isView(value);
}
