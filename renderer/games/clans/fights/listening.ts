import { type Cleanup, combineCleanups } from "#core/cleanup";
import { onAction } from "#input/actions";
import type { ClansContext } from "../context";

/** Keeps the log of fights up with the run, and opens it by its key. */
export function mountFights({ fights, run, view, cues }: ClansContext): Cleanup {
  const { reports, fresh, opened } = fights;
  return combineCleanups(
    run.events.listen((event) => fights.hear(event, view.peek().seat)),
    run.leaps.listen(() => fights.clear()),
    cues.listen(({ kind, command }) => {
      if (kind === "given" && command.type === "endTurn") fights.clear();
      else if (kind === "given") fights.moveOn();
    }),
    onAction(
      "openFight",
      () => (opened.value = fresh.peek() ?? reports.peek().length - 1),
      () => reports.peek().length > 0,
    ),
  );
}
