// Lost villagers hide until a cartographer finds them, and then make for the camp.
import { VILLAGERS } from "../../content/errands";
import type { Wayfarer } from "../../state/errand";
import type { Realm } from "../../state/realm";
import { announce } from "../announce";
import { tileOf } from "../entities";
import { grantAt } from "../purse";
import { ambush } from "./ambush";
import { hasCompany, travel } from "./wayfarers";

export function leadVillagers(realm: Realm, band: Wayfarer): void {
  const { id, kind } = band;
  const tile = tileOf(band);
  if (band.doing === "waiting") {
    if (!hasCompany(realm, band, VILLAGERS.callRange)) return;
    band.doing = "walking";
    announce(realm, { type: "wayfarerFound", id, kind, tile });
    ambush(realm, tile);
  } else if (travel(realm, band)) {
    band.doing = "arrived";
    grantAt(realm, tile, VILLAGERS.homePay, "errand");
    announce(realm, { type: "wayfarerArrived", id, kind, tile });
  }
}
