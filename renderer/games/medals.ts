import type { Achievement } from "../../sim-worker/protocol/achievements";
import { keysOf } from "../../sim-worker/protocol/records";
import type { Glyph } from "../ui/icon";
import type { Medal } from "./registry";

/** A tale's achievements, which stand together under its name. */
export function medalsOf<Id extends string>(
  groupName: string,
  table: Record<Id, Achievement>,
  icons: Record<Id, Glyph>,
  word: (id: Id, goal: number) => Pick<Medal, "name" | "about">,
): Medal[] {
  return keysOf(table).map((id) => ({
    ...table[id],
    ...word(id, table[id].goal),
    id,
    groupName,
    icon: icons[id],
  }));
}
