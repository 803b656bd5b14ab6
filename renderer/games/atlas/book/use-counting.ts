import { useEffect } from "preact/hooks";

/** While it is running, counts a signal up at a steady pace, and then puts it back to null. */
export function useCounting(counter: { value: number | null }, steps: number, ms: number): void {
  const at = counter.value;
  useEffect(() => {
    if (at === null) return;
    const timer = setTimeout(() => (counter.value = at + 1 < steps ? at + 1 : null), ms);
    return () => clearTimeout(timer);
  }, [at]);
  useEffect(() => () => void (counter.value = null), []);
}
