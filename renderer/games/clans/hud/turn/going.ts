import { ownCity, ownUnit } from "#games/clans/rulebook/board";
import { fellowsOf } from "#games/clans/rulebook/formations/members";
import type { Waiting } from "#games/clans/rulebook/waiting";
import type { ClansContext } from "../../context";

const PAGES = { offer: "clans", warning: "clans", research: "research", government: "government" } as const;

function goTo(context: ClansContext, waiting: Waiting): void {
  if (!("city" in waiting || "unit" in waiting)) return void (context.page.value = PAGES[waiting.kind]);
  const view = context.view.peek();
  const isCity = "city" in waiting;
  const { id, hex } = isCity ? ownCity(view, waiting.city)! : ownUnit(view, waiting.unit)!;
  context.select({
    kind: isCity ? "city" : "unit",
    id,
    ...(waiting.kind === "treasure" && { isAlone: true }),
  });
  context.looks.emit(hex);
}

/** To the one after that which is selected, so that going again and again makes the round of them all. */
export function goToNext(context: ClansContext, all: readonly Waiting[]): void {
  const [unit, city] = [context.unit.peek(), context.city.peek()];
  const held = unit ? fellowsOf(context.view.peek(), unit).map(({ id }) => id) : [];
  const at = all.findLastIndex((each) =>
    "unit" in each ? held.includes(each.unit) : "city" in each && each.city === city?.id,
  );
  const next = all[(at + 1) % all.length];
  if (next) goTo(context, next);
}
