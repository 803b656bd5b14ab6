import type { Realm } from "../state/realm";
import { tileOf } from "../systems/entities";
import { isCharted, isHeld } from "../systems/land";
import { windBite, windStrength } from "../systems/wind";
import type { RealmView } from "./types";

type Wilds = Pick<RealmView, "lairs" | "animals" | "wind" | "weather" | "fires" | "scorched">;

export function viewWilds(realm: Realm): Wilds {
  const { wind, weather, fires, scorched } = realm.sky;
  return {
    lairs: realm.lairs
      .filter((lair) => isCharted(realm, lair.tile))
      .map(({ id, tile, hp, mostHp, plunder }) => ({ id, tile, hp, mostHp, plunder })),
    animals: realm.animals
      .filter((animal) => isHeld(realm, tileOf(animal)))
      .map(({ id, kind, stride, doing }) => ({ id, kind, stride, doing })),
    wind: { heading: wind.heading, strength: windStrength(realm), wear: windBite(realm) },
    // The weather is replaced, never changed in place.
    weather,
    fires: fires.map(({ tile }) => tile),
    scorched: scorched.map(({ tile }) => tile),
  };
}
