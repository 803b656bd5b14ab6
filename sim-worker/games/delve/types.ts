import type { Refusal } from "./commands/refusals";
import type { Command } from "./commands/schema";
import type { DelveEvent } from "./events";
import type { Delve } from "./state/delve";
import type { DelveView, Preview } from "./view/types";

export interface DelveTypes {
  state: Delve;
  command: Command;
  refusal: Refusal;
  preview: Preview;
  event: DelveEvent;
  view: DelveView;
  scenery: null;
  reports: Record<string, never>;
}
