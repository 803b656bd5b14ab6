import type { JSX } from "preact";
import { PAIR_IDS, RELIC_PAIRS, type RelicId, pairsAmong } from "#games/realm/content/relics";
import { ICONS, Icon } from "#ui";
import ui from "#ui/styles/utilities.module.css";
import { t } from "../../text";
import { pairAbout } from "../descriptions";

export function isPaired(relic: RelicId, held: RelicId[]): boolean {
  return pairsAmong(held).some((pair) => RELIC_PAIRS[pair].relics.includes(relic));
}

/** The pair that a relic makes, or would make, with one that is held. Or else the partner to look out for. */
export function PairNote({ relic, held }: { relic: RelicId; held: RelicId[] }): JSX.Element | null {
  const id = PAIR_IDS.find((pair) => RELIC_PAIRS[pair].relics.includes(relic));
  if (!id) return null;
  const other = RELIC_PAIRS[id].relics.find((one) => one !== relic)!;
  const partner = t(`content.relics.${other}.name`);
  if (!held.includes(other)) return <span class={ui.soft}>{t("realm.relics.pairsWith", { partner })}</span>;
  const words = { partner, pair: t(`content.pairs.${id}.name`), about: pairAbout(id) };
  return (
    <span class={ui.good}>
      <Icon glyph={ICONS.star} />{" "}
      {t(held.includes(relic) ? "realm.relics.paired" : "realm.relics.completes", words)}
    </span>
  );
}
