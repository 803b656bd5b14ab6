// Plays the Clans with the mouse. The scripted bot says what to do, from the view that is on the screen.
import { type Locator, expect } from "@playwright/test";
import { hexCentre } from "#core/hex";
import { BOTS } from "#games/clans/bots/bots";
import type { Order } from "#games/clans/commands/schema";
import { isStructure } from "#games/clans/content/items";
import { subjectOf } from "#games/clans/content/subjects";
import { cityAt, isSoldier, ownCity, ownUnit, unitsAt } from "#games/clans/rulebook/board";
import { isWall } from "#games/clans/rulebook/building-sites";
import { leaderOf, membersOf, ownFormation } from "#games/clans/rulebook/formations/members";
import type { Formation } from "#games/clans/state/formations";
import type { ClansView } from "#games/clans/view/types";
import { english } from "#tests/support/english";
import type { Game } from "../support";
import { watching } from "../support/tale";
import { parley } from "./parley";

/** Low in a hex, where no city's banner lies over it. */
const BELOW_CENTRE = 0.3;

function nameOf(subject: string): string {
  const [table, id] = subject.split(".");
  return english.clansContent[table][id].name;
}

export class ClansPlayer {
  readonly view;
  readonly until;
  private readonly page;
  private readonly onScreen;
  /** Called as each order is about to be confirmed. */
  onOrder = async (_order: Order) => {};

  constructor(private readonly game: Game) {
    this.page = game.page;
    ({ view: this.view, until: this.until, onScreen: this.onScreen } = watching<ClansView>(game));
  }

  /** To the start of the player's next turn, or the end of the game. */
  async playTurn() {
    const senses = { view: await this.view() };
    for (const order of BOTS.scripted.takeTurn(senses)) {
      await this.give(order);
      senses.view = await this.view();
      if (senses.view.result) return;
    }
    await this.endTurn();
  }

  async endTurn() {
    const { turn, seat } = await this.view();
    await this.leavePage();
    // A press that comes too soon after the last is taken for the other half of a double click.
    await expect(async () => {
      const now = await this.view();
      if (now.turn === turn && now.toMove === seat && !now.result)
        await this.game.button(/^End (turn|game)/).click();
      await expect
        .poll(async () => (await this.view()).toMove !== seat || (await this.isPast(turn)), { timeout: 1000 })
        .toBe(true);
    }).toPass();
    await this.until((view) => view.result || !view.isWatched || (view.turn > turn && view.toMove === seat));
    await this.settled();
  }

  private async isPast(turn: number) {
    const view = await this.view();
    return view.turn > turn || view.result !== null;
  }

  private async give(order: Order) {
    const before = await this.view();
    await this.act(order, before);
    const text = JSON.stringify(before);
    await expect
      .poll(async () => JSON.stringify(await this.view()) !== text, {
        intervals: [30],
        message: JSON.stringify(order),
      })
      .toBe(true);
    await this.settled();
  }

  private async act(order: Order, view: ClansView) {
    // The soldier who is selected is the one that others link with.
    if ("unit" in order)
      await this.select(view, ownUnit(view, order.type === "link" ? order.partner : order.unit)!);
    if ("formation" in order) await this.selectFormation(view, ownFormation(view, order.formation)!);
    if ("city" in order) await this.select(view, ownCity(view, order.city)!);
    const [panel, tool] = [
      this.part("city-panel"),
      (id: string) => this.part("orders").locator(`[data-action=${id}]`),
    ];
    const card = (subject: string) => this.part("choices").getByRole("button", { name: nameOf(subject) });
    const queued = (index: number) =>
      panel
        .getByRole("listitem")
        .filter({ has: this.game.button(/^Remove/) })
        .nth(index);
    const press = async (control: Locator) => {
      await this.onOrder(order);
      await control.click();
    };
    if ("other" in order) return parley(this.game, await this.turnTo("Clans", "c"), view, order, press);
    switch (order.type) {
      case "move":
      case "march":
        return this.clickHex(view, order.to, "right", order);
      case "attack":
      case "shoot":
        return this.clickHex(view, order.target, "right", order);
      case "assault":
        if (order.manner === "volley" && (await tool("volley").isVisible())) await tool("volley").click();
        return this.clickHex(view, order.target, "right", order);
      case "link":
        await this.page.keyboard.press("l");
        await this.clickHex(view, ownUnit(view, order.unit)!.hex, "left", order);
        return this.part("selection").getByRole("button", { name: "Deselect" }).click();
      case "setAutoJoin":
        return press(this.part("selection").getByRole("switch"));
      case "setShape":
        return press(
          this.part("selection").getByRole("button", {
            name: new RegExp(`^${nameOf(`lines.${order.shape}`)}`),
          }),
        );
      case "setDuty":
        return press(tool(order.duty?.kind ?? "wake"));
      case "setOrder":
        return press(tool(order.order!));
      case "found":
      case "pillage":
      case "upgrade":
      case "unlink":
      case "dissolve":
        return press(tool(order.type));
      case "promote":
        return press(card(`promotions.${order.promotion}`));
      case "equip":
        if (!(await card(`treasures.${order.treasure}`).isVisible())) await tool("equip").click();
        return press(card(`treasures.${order.treasure}`));
      case "enqueue": {
        const name = new RegExp(`^${nameOf(subjectOf(order.item))}( Advised)?\\s*$`);
        const offer = panel
          .getByRole("button")
          .filter({ has: this.page.locator("strong").filter({ hasText: name }) });
        if (!isStructure(order.item) || isWall(order.item)) return press(offer);
        await offer.click();
        return this.clickHex(view, order.hex!, "left", order);
      }
      case "setFocus":
        return press(panel.getByRole("radio", { name: new RegExp(`^${order.focus}$`, "i") }));
      case "buy":
        return press(queued(order.index).getByRole("button", { name: /^Buy/ }));
      case "prioritise":
        return press(queued(order.index).getByRole("button", { name: /first$/ }));
      case "research":
        return press(
          (await this.turnTo("Research", "r")).getByRole("button", {
            name: `${nameOf(`techs.${order.tech}`)}:`,
          }),
        );
      case "adopt": {
        const page = await this.turnTo("Government", "g");
        const heading = this.page.getByRole("heading", { name: nameOf(`governments.${order.government}`) });
        await page
          .locator("section, li, article")
          .filter({ has: heading })
          .last()
          .getByRole("button", { name: "Adopt" })
          .click();
        return press(this.game.dialog(/^Adopt/).getByRole("button", { name: "Adopt" }));
      }
      default:
        throw new Error(`The bot is not known to give ${order.type}.`);
    }
  }

  private part(name: string) {
    return this.page.locator(`[data-part=${name}]`);
  }

  /** Until the map has played out what happened, and the selection has moved on. */
  private async settled() {
    await expect(this.page.locator("[data-part=clans-stage][aria-busy=true]")).toHaveCount(0);
    await this.page.evaluate(async () => {
      for (let frame = 0; frame < 2; frame++) await new Promise(requestAnimationFrame);
    });
  }

  private async turnTo(name: string, key: string) {
    const page = this.game.dialog(new RegExp(`^${name}$`));
    if (await page.isVisible()) return page;
    await this.leavePage();
    await this.page.keyboard.press(key);
    return page;
  }

  private async leavePage() {
    const leave = this.game.button("Back to the map");
    if (await leave.isVisible()) await leave.click();
  }

  /** A linked soldier is selected alone. */
  async select(view: ClansView, thing: { id: number; hex: number; formation?: number | null }) {
    const { id, hex, formation } = thing;
    if (typeof formation !== "number" || (await this.selected(id).isVisible()))
      return this.clickUntil(view, hex, id);
    await this.clickUntil(view, hex, formation);
    const place = membersOf(view, { id: formation }).findIndex((member) => member.id === id);
    await this.page.getByRole("group", { name: "Members" }).getByRole("button").nth(place).click();
    await expect(this.selected(id)).toBeVisible();
  }

  selectFormation(view: ClansView, formation: Formation) {
    return this.clickUntil(view, leaderOf(view, formation).hex, formation.id);
  }

  private selected(id: number) {
    return this.page.locator(`[data-selected="${id}"]`);
  }

  private async clickUntil(view: ClansView, hex: number, id: number) {
    await this.leavePage();
    const selected = this.selected(id);
    const soldiersFirst = unitsAt(view, hex).toSorted((a, b) => Number(isSoldier(b)) - Number(isSoldier(a)));
    const things = [...soldiersFirst, cityAt(view, hex)].filter(Boolean);
    for (let clicks = 0; clicks < things.length + 2 && !(await selected.isVisible()); clicks++) {
      const close = this.part("city-panel").locator("> header button").last();
      if (await close.isVisible()) await close.click();
      else await this.clickHex(view, hex, "left");
      await this.settled();
    }
    await expect(selected).toBeVisible();
  }

  async pointAt(view: ClansView, hex: number) {
    const point = await this.bringIntoView(view, hex);
    await this.page.mouse.move(point.x, point.y);
    return point;
  }

  async clickHex(view: ClansView, hex: number, button: "left" | "right", order?: Order) {
    const { x, y } = await this.pointAt(view, hex);
    if (order) await this.onOrder(order);
    await this.page.mouse.click(x, y, { button });
  }

  private isOnMap(point: { x: number; y: number }) {
    return this.page.evaluate(({ x, y }) => document.elementFromPoint(x, y)?.role === "application", point);
  }

  /** Drags the map until nothing lies over the hex. */
  private async bringIntoView(view: ClansView, hex: number) {
    const centre = hexCentre(view, hex);
    const grip = { x: 450, y: 330 };
    for (let drags = 0; drags < 20; drags++) {
      const point = await this.onScreen({ x: centre.x, y: centre.y + BELOW_CENTRE });
      if (await this.isOnMap(point)) return point;
      const dismiss = this.game.button(/^Dismiss( all)?$/).first();
      if (await dismiss.isVisible()) await dismiss.click({ timeout: 2000 }).catch(() => {});
      const pull = (by: number, most: number) => Math.max(-most, Math.min(most, by));
      await this.page.mouse.move(grip.x, grip.y);
      await this.page.mouse.down();
      await this.page.mouse.move(grip.x + pull(grip.x - point.x, 420), grip.y + pull(grip.y - point.y, 260), {
        steps: 3,
      });
      await this.page.mouse.up();
      await this.settled();
    }
    throw new Error(`Hex ${hex} could not be brought into view.`);
  }
}
