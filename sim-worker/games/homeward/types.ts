import type { Command, Refusal } from "./commands";
import type { HomewardEvent } from "./events";
import type { Homeward } from "./state/homeward";
import type { HomewardView } from "./view";

export interface HomewardTypes {
  state: Homeward;
  command: Command;
  refusal: Refusal;
  preview: never;
  event: HomewardEvent;
  view: HomewardView;
  scenery: null;
  reports: Record<string, never>;
}
