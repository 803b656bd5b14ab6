import type { ComponentChildren, JSX } from "preact";
import { NATURES } from "#games/realm/content/natures";
import { REGIONS } from "#games/realm/content/regions";
import type { DestinationView } from "#games/realm/view/campaign-types";
import { Badge, type Glyph, ICONS, Icon } from "#ui";
import { craftText, natureText, climateText } from "../panels/descriptions";
import { CAMPAIGN_ICONS, CRAFT_ICONS, ERRAND_ICONS } from "../panels/icons/campaign";
import { t } from "../text";
import type { Standing } from "./journey";
import styles from "./map-page.module.css";

interface NoteProps {
  icon: Glyph;
  name: string;
  isNew?: boolean;
  children: ComponentChildren;
}

function Note({ icon, name, isNew = false, children }: NoteProps): JSX.Element {
  return (
    <div class={styles.note} data-new={isNew}>
      <h3>
        <Icon glyph={icon} />
        {name}
        {isNew && <Badge tone="warning">{t("greatMap.new")}</Badge>}
      </h3>
      <p>{children}</p>
    </div>
  );
}

/** What the chosen region is like: its climate, its nature, and the craft that answers it. */
export function Briefing(props: { destination: DestinationView; standing: Standing }): JSX.Element {
  const { region, errand } = props.destination;
  const { nature, fromAscensions } = REGIONS[region];
  const isNew = props.standing.ascensions === fromAscensions;
  const craft = nature && NATURES[nature].craft;
  return (
    <div class={styles.briefing}>
      {errand === "ford" ? (
        <Note icon={ERRAND_ICONS.ford} name={t("ford.name")}>
          {t("greatMap.destinations.ford")}
        </Note>
      ) : (
        <Note icon={CAMPAIGN_ICONS.greatMap} name={t(`content.regions.${region}.name`)}>
          <i>{t(`content.regions.${region}.about`)}</i> {climateText(region)}
        </Note>
      )}
      {nature && (
        <Note icon={ICONS.warning} name={t(`content.natures.${nature}.name`)} isNew={isNew}>
          {natureText(nature)}
        </Note>
      )}
      {craft && (
        <Note icon={CRAFT_ICONS[craft]} name={t(`content.crafts.${craft}.name`)} isNew={isNew}>
          {craftText(craft)}
        </Note>
      )}
    </div>
  );
}
