import { shuffled } from "#core/random";
import { SPOILS, SPOIL_KINDS } from "../../content/fronts";
import { MOST_LISTED } from "../../state/entities";
import type { Spoil } from "../../state/fronts";
import type { Realm } from "../../state/realm";
import { announce } from "../announce";
import { learn } from "../cartographers/experience";
import { headway } from "../land";
import { grantAt, mapAmounts } from "../purse";
import { offerRelics, relicsLeft } from "../relics";
import { CHALLENGE } from "../../content/warrants";

export function offerSpoils(realm: Realm): void {
  if (realm.waves.spoils.length >= MOST_LISTED) return;
  const growth =
    (1 + SPOILS.growth * headway(realm)) *
    realm.stats.spoilsPay *
    (realm.waves.called ? CHALLENGE.spoilsPay : 1);
  const kinds = SPOIL_KINDS.filter((kind) => kind !== "relic" || relicsLeft(realm).length > 0);
  const offer = shuffled(realm.random.waves, kinds)
    .slice(0, SPOILS.choices)
    .map((kind) => ({
      kind,
      amounts: mapAmounts(SPOILS.amounts[kind], (amount) => Math.round(amount * growth)),
    }));
  realm.waves.spoils.push(offer);
}

export function takeSpoil(realm: Realm, { kind, amounts }: Spoil): void {
  realm.waves.spoils.shift();
  announce(realm, { type: "spoilChosen", spoil: kind });
  if (kind === "relic") offerRelics(realm);
  else if (kind === "drill") for (const unit of realm.cartographers) learn(realm, unit, SPOILS.drill);
  else grantAt(realm, realm.camp, amounts, "spoils");
}
