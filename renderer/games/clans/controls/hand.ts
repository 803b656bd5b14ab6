import { type ReadonlySignal, computed, signal } from "@preact/signals";
import { type Hex, hexCentre } from "#core/hex";
import type { Order } from "#games/clans/commands/schema";
import { isEnemy, ownUnit } from "#games/clans/rulebook/board";
import { defenderAt } from "#games/clans/rulebook/combat";
import type { ClansView } from "#games/clans/view/types";
import { device } from "#input/device";
import type { Stage } from "#stage/types";
import { aside } from "#ui";
import type { ClansContext } from "../context";
import type { Playback } from "../effects/playback";
import type { BannerHit } from "../sprites/banners";
import { type Holding, aimAt, clickOrders, rallyAim, selectionAt, singledOutAt } from "./aim";
import type { Aim } from "./meaning";

/** A box on the screen about a hex, in client pixels. */
export function boxOfHex(context: ClansContext, { camera }: Stage, hex: Hex, hexesAcross = 1): DOMRect {
  const [{ x, y }, size] = [camera.toScreen(hexCentre(context.view.peek(), hex)), camera.tilePixels];
  return new DOMRect(x - (size * hexesAcross) / 2, y - size / 2, size * hexesAcross, size);
}

const NEEDS_NO_PREVIEW: Aim["kind"][] = ["pin", "waypoint", "link"];

function isHostile(view: ClansView, hex: Hex): boolean {
  const occupant = defenderAt(view, hex);
  return occupant !== undefined && isEnemy(view, occupant.seat);
}

/** Does what a press means, whichever device it came from. */
export class Hand {
  readonly holding: ReadonlySignal<Holding>;
  /** What would be ordered at the hex that is pointed at. */
  readonly aim: ReadonlySignal<Aim | null>;
  /** The hex of the last press, until another is pointed at. Its card has said its piece. */
  readonly pressed = signal<Hex | null>(null);
  /** Whether the last click gave an order, which the other half of a double click must not undo or follow up. */
  hasJustOrdered = false;

  constructor(
    private readonly context: ClansContext,
    private readonly stage: Stage,
    private readonly playback: Playback,
  ) {
    const { unit, formation, city, mode, pointed, view, isMyTurn } = context;
    this.holding = computed(() => ({
      unit: unit.value,
      formation: formation.value,
      city: city.value,
      mode: mode.value,
    }));
    this.aim = computed(() =>
      pointed.value === null || !isMyTurn.value ? null : aimAt(view.value, this.holding.value, pointed.value),
    );
  }

  pointAt(hex: Hex | null): void {
    if (hex !== this.pressed.peek()) this.pressed.value = null;
    this.context.pointed.value = hex;
  }

  /** A finger cannot hover, so its first tap shows what an order would do, and its second gives it. */
  click(hex: Hex, isTouch = false): void {
    this.hasJustOrdered = false;
    if (this.skipsAhead()) return;
    const { context } = this;
    const [view, holding, wasPointed] = [
      context.view.peek(),
      this.holding.peek(),
      context.pointed.peek() === hex,
    ];
    this.pointAt(hex);
    const aim = this.aim.peek();
    if (!aim || !clickOrders(view, holding, aim, isTouch)) {
      if (holding.mode.kind === "select")
        context.select(selectionAt(view, holding, hex, device.peek() === "mouse"));
      else this.stepBack();
      this.pressed.value = hex;
    } else if (aim.kind === "waypoint" && !aim.isLast) {
      context.mode.value = { kind: "patrol", waypoints: aim.waypoints };
      this.pressed.value = hex;
    } else if (!isTouch || wasPointed || NEEDS_NO_PREVIEW.includes(aim.kind)) void this.carryOut(aim);
    else return;
    if (isTouch) this.pointAt(null);
  }

  /** The second click of a double click. Returns whether there was a linked soldier there to single out. */
  singleOut(hex: Hex): boolean {
    const { context } = this;
    const alone = context.mode.peek().kind === "select" && singledOutAt(context.view.peek(), hex);
    if (alone) context.select(alone);
    return Boolean(alone);
  }

  clickBanner({ city: { id, seat, hex }, isOnShot }: BannerHit): void {
    if (this.skipsAhead()) return;
    this.context.select(seat === this.context.view.peek().seat ? { kind: "city", id } : { kind: "hex", hex });
    if (isOnShot) this.context.mode.value = { kind: "shoot" };
    this.pressed.value = hex;
  }

  /** The second button moves, attacks or sets a rally point at once. Where it can do none, it steps back. */
  order(hex: Hex): void {
    if (this.skipsAhead()) return;
    this.pointAt(hex);
    const { view, isMyTurn } = this.context;
    const [{ unit, city, mode }, pointed] = [this.holding.peek(), this.aim.peek()];
    const isOrder = unit || pointed?.kind === "attack" || mode.kind === "rally";
    const rallies = city && mode.kind === "select" && isMyTurn.peek() && !isHostile(view.peek(), hex);
    const aim = isOrder ? pointed : rallies ? rallyAim(view.peek(), city, hex) : null;
    if (aim) void this.carryOut(aim);
    else this.stepBack();
  }

  canStepBack(): boolean {
    const { unit, city, selection, isAnimating } = this.context;
    return isAnimating.peek() || Boolean(unit.peek() ?? city.peek()) || selection.peek()?.kind === "hex";
  }

  /** Out of a mode, and then out of the selection. */
  stepBack(): void {
    const { context } = this;
    if (this.skipsAhead()) return;
    context.select(context.mode.peek().kind === "select" ? null : context.selection.peek());
  }

  /** Ends the playback. Returns whether it showed others' doings, when the press was meant for nothing more. */
  private skipsAhead(): boolean {
    const { seat } = this.context.view.peek();
    const wasWatching = this.playback.acts.some(
      ({ event }) =>
        event.type !== "noted" && (event.type === "stepped" ? event : event.attacker).seat !== seat,
    );
    this.playback.skip();
    return wasWatching;
  }

  private async carryOut(aim: Aim): Promise<void> {
    const { context } = this;
    this.hasJustOrdered = true;
    if (aim.kind !== "pin") this.pressed.value = aim.hex;
    if (aim.kind === "refused")
      return aside(context.refusalText(aim.refusal), boxOfHex(context, this.stage, aim.hex));
    if (aim.kind !== "link") context.mode.value = { kind: "select" };
    for (const order of aim.orders) if (!(await this.give(order))) return;
  }

  /** Resolves to whether all went as foreseen. A march stops short when it meets what had been hidden. */
  private async give(order: Order): Promise<boolean> {
    const { context } = this;
    if (order.type !== "move") return context.give(context.commandFor(order));
    return (await context.giveAndSee(order)) && ownUnit(context.view.peek(), order.unit)?.hex === order.to;
  }
}
