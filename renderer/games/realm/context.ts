// What the realm's map, panels, controls and sound share. They meet here and do not import each other's state.
import { signal } from "@preact/signals";
import type { LiveRun } from "#client/live-run";
import type { Vector } from "#core/vector";
import type { Refusal } from "#engine/run";
import type { Command } from "#games/realm/commands/schema";
import type { LensId } from "#games/realm/content/lenses";
import type { RealmTypes } from "#games/realm/types";
import { GameContext } from "#kit/context";
import type { Banding } from "#stage/paint/bands";
import type { Stage } from "#stage/types";
import type { Reading } from "./lenses/lens";
import { animatePurchase } from "./panels/parts/buying";
import { refusalText } from "./panels/refusal-text";
import type { Aim, Selection, Tool, WalkerKind } from "./selection";

export class RealmContext extends GameContext<RealmTypes> {
  /** What the selection panel shows. */
  readonly selection = signal<Selection | null>(null);
  /** The id of the cartographer who takes the next order. */
  readonly activeUnit = signal<number | null>(null);
  readonly tool = signal<Tool>({ kind: "pointer" });
  readonly aim = signal<Aim | null>(null);
  /** A command that a panel offers and the player is weighing up. The map previews it in place of the aim. */
  readonly weighed = signal<Pick<Aim, "tile" | "command"> | null>(null);
  readonly lens = signal<LensId | null>(null);
  /** What that lens shows, once the worker has answered. */
  readonly reading = signal<Reading | null>(null);
  /** Painted into the land's own picture, which costs far less than a layer over it. */
  banding: Banding | null = null;
  /** Whether the land's first picture has come from the worker that paints it, or why none will. */
  readonly land = signal<"coming" | "shown" | Error>("coming");
  /** Where the middle of a walker's tile appears to be, in tiles. Walkers who share a tile are drawn apart. */
  drawnAt: (kind: WalkerKind, id: number) => Vector | undefined = () => undefined;

  constructor(
    run: LiveRun<RealmTypes>,
    readonly stage: Stage,
  ) {
    super(run);
  }

  /** A refusal is worded by `mountMessages`, as it is for a command from the map. */
  override async giveFrom(control: Element, command: Command): Promise<boolean> {
    const taken = await this.give(command);
    animatePurchase(control, taken);
    return taken;
  }

  override refusalText(refusal: Refusal<RealmTypes>): string {
    return refusalText(refusal, this.view.peek().figures);
  }
}
