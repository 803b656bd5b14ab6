import type { Tile } from "#core/grid";
import type { BotInput } from "#engine/bot";
import type { Command } from "../commands/schema";
import { Ground, groundOf, hasFlag } from "../content/tile-code";
import type { RealmTypes } from "../types";
import type { RealmView } from "../view/types";
import type { Strategy } from "./strategies";

/** What a bot makes of the player's view. It has no memory and no clock, so a loaded save plays on the same. */
export interface Outlook extends BotInput<RealmTypes> {
  strategy: Strategy;
  /** Held tiles that a standing light keeps clear. */
  covered: number;
  headway: number;
}

/** Proposes one command, or nothing. */
export type Tactic = (outlook: Outlook) => Command | undefined;

export function isHeld(view: RealmView, tile: Tile): boolean {
  return groundOf(view.tiles[tile]!) === Ground.held;
}

export function isCharted(view: RealmView, tile: Tile): boolean {
  return groundOf(view.tiles[tile]!) !== Ground.unknown;
}

export function survey(senses: BotInput<RealmTypes>, strategy: Strategy): Outlook {
  const { tiles, headway } = senses.view;
  let covered = 0;
  for (const code of tiles) if (groundOf(code) === Ground.held && hasFlag(code, "lit")) covered++;
  return { ...senses, strategy, covered, headway };
}

export function firstAllowed({ consider }: Outlook, commands: Command[]): Command | undefined {
  return commands.find((command) => !consider(command).refusal);
}

export function hasChartedEnough({ view }: Outlook): boolean {
  return view.charted >= view.beacon.chartedNeeded;
}

/** By one Scout, a second: each tile costs its burning and a share of the walk. */
function torchesBurnt({ liftTorches, liftSeconds, cartographerSpeed }: RealmView["figures"]): number {
  return (1.5 * liftTorches.value) / (liftSeconds.value + 0.3 / cartographerSpeed.value);
}

/** Torches a second that the towers and a party of this size would burn. */
export function torchDemand(outlook: Outlook, partySize: number): number {
  const { figures, upkeep } = outlook.view;
  const perCartographer = hasChartedEnough(outlook) ? 0.05 : torchesBurnt(figures);
  return upkeep + partySize * perCartographer;
}
