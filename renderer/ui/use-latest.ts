import type { RefObject } from "preact";
import { useRef } from "preact/hooks";

/** Lets a listener that is added once see each render's value. */
export function useLatest<Value>(value: Value): RefObject<Value> {
  const latest = useRef(value);
  latest.current = value;
  return latest;
}
