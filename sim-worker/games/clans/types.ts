import type { Command } from "./commands/schema";
import type { ClansEvent } from "./events";
import type { Refusal } from "./rulebook/refusals";
import type { World } from "./state/world";
import type { ClansReports, ClansView } from "./view/types";

export interface ClansTypes {
  state: World;
  command: Command;
  refusal: Refusal;
  /** The screen and the bots ask the rulebook themselves, with their own view. */
  preview: never;
  event: ClansEvent;
  view: ClansView;
  scenery: null;
  reports: ClansReports;
}
