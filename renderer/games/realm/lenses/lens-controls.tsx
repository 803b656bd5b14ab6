import type { JSX } from "preact";
import { entriesOf } from "#core/objects";
import { LENS_IDS } from "#games/realm/content/lenses";
import { Legend } from "#kit/lenses/legend";
import { LensPicker } from "#kit/lenses/lens-picker";
import ui from "#ui/styles/utilities.module.css";
import { hasSixthCartographer } from "../lookups";
import { useRealm } from "../panels/use-realm";
import { t } from "../text";
import { bandName } from "./ground";
import { LENSES } from "./lenses";

export function RealmLensPicker(): JSX.Element {
  const { lens, view } = useRealm();
  const lenses = LENS_IDS.map((id) => ({
    id,
    icon: LENSES[id].icon,
    action: LENSES[id].action,
    lendsKey: () => id === "fog" && hasSixthCartographer(view.peek()),
    name: t(`seeing.lenses.${id}.name`),
    about: t(`seeing.lenses.${id}.about`),
  }));
  return <LensPicker lenses={lenses} chosen={lens} />;
}

function Readout({ otherwise }: { otherwise: string }): JSX.Element {
  const { aim, reading } = useRealm();
  const [tile, read] = [aim.value?.tile, reading.value];
  if (tile === undefined || !read) return <i class={ui.soft}>{otherwise}</i>;
  const band = read.bandAt(tile);
  const words = read.wordsAt?.(tile) ?? (band && t("seeing.here.band", { band: bandName(band) }));
  return words ? <>{words}</> : <i class={ui.soft}>{otherwise}</i>;
}

export function RealmLegend(): JSX.Element | null {
  const { lens } = useRealm();
  const id = lens.value;
  if (!id) return null;
  const { icon, bands } = LENSES[id];
  return (
    <Legend
      name={t(`seeing.lenses.${id}.name`)}
      icon={icon}
      bands={entriesOf(bands).map(([band, look]) => ({ ...look, name: bandName(band) }))}
      onClose={() => (lens.value = null)}
    >
      <Readout otherwise={t(`seeing.lenses.${id}.figures`)} />
    </Legend>
  );
}
