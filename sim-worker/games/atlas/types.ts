import type { Refusal } from "./commands/plans";
import type { Command } from "./commands/schema";
import type { AtlasEvent } from "./events";
import type { Atlas } from "./state/atlas";
import type { AtlasView } from "./view";

export interface AtlasTypes {
  state: Atlas;
  command: Command;
  refusal: Refusal;
  preview: never;
  event: AtlasEvent;
  view: AtlasView;
  scenery: null;
  reports: Record<string, never>;
}
