import type { Profile } from "../../../profile/profile";
import { mergeBoons } from "../../../protocol/boons";
import type { Realm } from "../state/realm";
import { refreshFigures } from "../systems/figures";
import { announce } from "../systems/herald";
import { type RealmPlan, allow, refuse } from "./plans";
import type { Command, CommandOf } from "./schema";

export function planReceiveBoons(realm: Realm, { boons }: CommandOf<"receiveBoons">): RealmPlan {
  const all = mergeBoons(realm.boons, boons);
  // A daily expedition must be the same for everyone.
  if (realm.daily !== null || all.length === realm.boons.length) return refuse("noNewBoon");
  return allow(() => {
    for (const boon of all) if (!realm.boons.includes(boon)) announce(realm, { type: "boonReceived", boon });
    realm.boons = all;
    refreshFigures(realm);
  });
}

export function claimBoons({ boons }: Profile): Command {
  return { type: "receiveBoons", boons };
}
