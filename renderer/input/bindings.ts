import { changeSettings, settings } from "../platform/settings";
import { type ActionId, rivalsOf, specOf } from "./action-table";

/** These move the focus, queue orders or belong to the system. */
const RESERVED =
  /^(Escape|Tab|CapsLock|NumLock|ContextMenu|(Shift|Control|Alt|Meta)(Left|Right)|Unidentified|)$/;

export function isReserved(code: string): boolean {
  return RESERVED.test(code);
}

export function keysOf(id: ActionId): readonly string[] {
  const spec = specOf(id);
  if (!spec || spec.fixed) return spec?.keys ?? [];
  const chosen = settings.value.keys[id]?.filter((code) => !isReserved(code));
  return chosen?.length ? chosen : spec.keys;
}

/**
 * Makes `code` the action's key. An action that had only that key gets this one's old key in exchange,
 * so none is ever left without. Returns the action that gave the key up, if any did.
 */
export function rebind(id: ActionId, code: string): ActionId | undefined {
  const losers = rivalsOf(id).filter((other) => keysOf(other).includes(code));
  const keys = { ...settings.value.keys, [id]: [code] };
  for (const loser of losers) {
    const kept = keysOf(loser).filter((key) => key !== code);
    keys[loser] = kept.length > 0 ? kept : keysOf(id).slice(0, 1);
  }
  changeSettings({ keys });
  return losers[0];
}

export function resetBindings(): void {
  changeSettings({ keys: {} });
}
