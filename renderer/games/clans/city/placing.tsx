// What the panel shows while a site is being chosen on the map.
import type { JSX } from "preact";
import { adviseSite } from "#games/clans/advisers/building";
import type { StructureId } from "#games/clans/content/items";
import { subjectOf } from "#games/clans/content/subjects";
import { previewSite } from "#games/clans/rulebook/previews";
import type { City } from "#games/clans/state/entities";
import { focusPlayfield } from "#input/focus";
import { Button, ICONS } from "#ui";
import ui from "#ui/styles/utilities.module.css";
import { useClans } from "../context";
import { OrderButton } from "../pages/parts/orders";
import { Gains } from "../parts/gains";
import { SubjectPicture } from "../parts/subject-picture";
import { SubjectTip } from "../parts/subject-tip";
import { t } from "../text";
import { itemName, nameOf } from "../words/names";
import styles from "./city.module.css";

export function Placing({ city, structure }: { city: City; structure: StructureId }): JSX.Element {
  const { view, mode } = useClans();
  const hex = adviseSite(view.value, city, structure) ?? null;
  const preview = hex === null ? null : previewSite(view.value, city, structure, hex);
  const stop = (): void => {
    mode.value = { kind: "select" };
    focusPlayfield();
  };
  return (
    <div class={styles.placing}>
      <header>
        <SubjectPicture subject={subjectOf(structure)} clan={view.value.clan.id} />
        <h3>{t("clansCity.placing.asks", { item: itemName(structure) })}</h3>
        <p>{t("clansCity.placing.about")}</p>
      </header>
      <div class={styles.sites} data-focus-first>
        <OrderButton
          order={{ type: "enqueue", city: city.id, item: structure, hex }}
          name={t("clansCity.placing.advised")}
          icon={ICONS.star}
          variant="primary"
          onTaken={stop}
        />
        <Button onClick={stop}>{t("shell.cancel")}</Button>
      </div>
      {preview && (
        <p class={ui.row}>
          {Object.values(preview.gains).some(Boolean) && (
            <>
              <span class={ui.soft}>{t("clansCity.placing.gives")}</span>
              <Gains gains={preview.gains} signed />
            </>
          )}
          {preview.replaces && (
            <span class={ui.warning}>
              {t("clansCity.placing.replaces", { improvement: nameOf(`improvements.${preview.replaces}`) })}
            </span>
          )}
        </p>
      )}
      <div class={styles.opened} data-surface="parchment">
        <SubjectTip subject={subjectOf(structure)} clan={view.value.clan.id} />
      </div>
    </div>
  );
}
