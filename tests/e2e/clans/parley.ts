// Gives an order to another clan, with the mouse, on the Clans page.
import type { Locator } from "@playwright/test";
import type { DiplomaticOrder } from "#games/clans/rulebook/judge/diplomacy";
import type { Pledge } from "#games/clans/state/diplomacy";
import type { ClansView } from "#games/clans/view/types";
import { english } from "#tests/support/english";
import type { Game } from "../support";

const ASKED = { declareWar: /^Declare war/, warn: /^Warn/, appease: /^Pay/, yield: /yield/i };

async function lay(side: Locator, { gold, goldEachTurn, luxuries, borders, map }: Pledge) {
  const goods = luxuries.map((id) => english.clansContent.resources[id].name);
  for (const name of [...goods, borders && "Open borders", map && "Map"].filter(Boolean))
    await side.getByRole("button", { name: new RegExp(`^${name}`) }).click();
  if (gold > 0) await side.getByRole("textbox", { name: /now$/ }).fill(String(gold));
  if (goldEachTurn > 0) await side.getByRole("textbox", { name: /each turn$/ }).fill(String(goldEachTurn));
}

export async function parley(
  game: Game,
  page: Locator,
  view: ClansView,
  order: DiplomaticOrder,
  press: (control: Locator) => Promise<void>,
) {
  const button = (name: string | RegExp) => page.getByRole("button", { name });
  const confirmed = async (name: RegExp) => {
    await button(name).click();
    await press(game.dialog(name).getByRole("button", { name }));
  };
  await button(new RegExp(`^${english.clansContent.clans[view.clans[order.other]!.id].name}`)).click();
  if (order.type === "answer") return press(button(order.accept ? "Accept" : "Refuse"));
  if (order.type === "relent") return press(button("Take it back"));
  if (order.type !== "offer") return confirmed(ASKED[order.type]);
  if (order.kind === "yield") return confirmed(ASKED.yield);
  if (order.terms) {
    await lay(page.getByRole("group", { name: "You give" }), order.terms.gives);
    await lay(page.getByRole("group", { name: "They give" }), order.terms.takes);
  }
  return press(button(/^(Offer peace|Strike the deal|Propose)$/));
}
