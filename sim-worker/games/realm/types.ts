import type { Refusal } from "./commands/refusals";
import type { Command } from "./commands/schema";
import type { RealmEvent } from "./events";
import type { Reports } from "./reports/reports";
import type { Realm } from "./state/realm";
import type { Preview, RealmView, Scenery } from "./view/types";

export interface RealmTypes {
  state: Realm;
  command: Command;
  refusal: Refusal;
  preview: Preview;
  event: RealmEvent;
  view: RealmView;
  scenery: Scenery;
  reports: Reports;
}
