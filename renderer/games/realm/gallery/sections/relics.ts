import { RELIC_IDS } from "#games/realm/content/relics";
import { relicArt } from "../../art/relics/relics";
import { type Row, spriteSection } from "../exhibits";

export const section = spriteSection("Relics", () => RELIC_IDS.map((id): Row => [id, [relicArt(id)]]));
