import type { Hex } from "#core/hex";
import { isImprovement } from "../content/ground";
import type { ImprovementId } from "../content/improvements";
import type { Board } from "../view/types";
import { enemiesOf, isEnemy } from "./board";
import { groundAt } from "./ground";

/** What the seat could wreck on the hex. On land that is nobody's, a clan at war or a beast can wreck the post's works. */
export function spoilsAt(board: Board, hex: Hex): ImprovementId[] {
  const { works, pillaged, wire, owner } = groundAt(board, hex);
  const spoils: ImprovementId[] = [];
  if (isImprovement(works) && !pillaged && (owner !== null || works === "semaphoreTower")) spoils.push(works);
  if (wire) spoils.push("telegraphLine");
  const mayWreck =
    spoils.length > 0 && (owner === null ? enemiesOf(board).length > 0 : isEnemy(board, owner));
  return mayWreck ? spoils : [];
}
