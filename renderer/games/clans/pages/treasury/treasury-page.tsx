import type { JSX } from "preact";
import { CATEGORIES, TREASURES, TREASURE_IDS, type TreasureId } from "#games/clans/content/treasures";
import { ownUnits } from "#games/clans/rulebook/board";
import { costOf } from "#games/clans/rulebook/production";
import { knows } from "#games/clans/rulebook/research";
import type { Unit } from "#games/clans/state/entities";
import type { ClansView } from "#games/clans/view/types";
import { Tooltip, formatNumber } from "#ui";
import ui from "#ui/styles/utilities.module.css";
import { useClans, useView } from "../../context";
import { SubjectPicture } from "../../parts/subject-picture";
import { SubjectTip } from "../../parts/subject-tip";
import { t } from "../../text";
import { cityName, itemName, nameOf } from "../../words/names";
import { treasureText } from "../../words/treasures";
import { Luxuries, StrategicLedger } from "./stores";
import styles from "./treasury.module.css";

/** Where a treasure is, or else how it is come by. */
function whereabouts(view: ClansView, id: TreasureId): string {
  const { craft, trait } = TREASURES[id];
  if (view.clan.treasures.includes(id)) {
    const bearer = ownUnits(view).find(({ treasure }) => treasure === id);
    if (bearer) return t("clansPages.treasury.carried", { unit: itemName(bearer.kind) });
    return t(trait ? "clansPages.treasury.spare" : "clansPages.treasury.kept");
  }
  if (!craft) return t("clansPages.treasury.found");
  const maker = view.ownCities.find(({ queue }) => queue.some((item) => item.id === id));
  if (maker) return t("clansPages.treasury.queued", { city: cityName(maker.name) });
  return knows(view.clan, craft.tech)
    ? t("clansPages.treasury.crafted", { cost: formatNumber(costOf(view, id)) })
    : t("clansPages.treasury.locked", { tech: nameOf(`techs.${craft.tech}`) });
}

function Treasure({ id }: { id: TreasureId }): JSX.Element {
  const context = useClans();
  const view = context.view.value;
  const bearer = ownUnits(view).find(({ treasure }) => treasure === id);
  const visit = ({ id: unit, hex }: Unit): void => {
    context.page.value = null;
    context.select({ kind: "unit", id: unit });
    context.looks.emit(hex);
  };
  const Tag = bearer ? "button" : "div";
  return (
    <Tooltip content={<SubjectTip subject={`treasures.${id}`} />}>
      <Tag
        class={styles.treasure}
        tabIndex={0}
        data-held={view.clan.treasures.includes(id)}
        onClick={bearer && (() => visit(bearer))}
      >
        <SubjectPicture subject={`treasures.${id}`} />
        <strong>{itemName(id)}</strong>
        <span>{treasureText(id)}</span>
        <em>{whereabouts(view, id)}</em>
      </Tag>
    </Tooltip>
  );
}

export function TreasuryPage(): JSX.Element {
  const held = useView(({ clan }) => clan.treasures.length);
  return (
    <div class={styles.treasury}>
      <div class={styles.shelves}>
        {CATEGORIES.map((category) => (
          <section key={category} class={styles.shelf}>
            <h3>{t(`clansPages.treasury.categories.${category}`)}</h3>
            {TREASURE_IDS.filter((id) => TREASURES[id].category === category).map((id) => (
              <Treasure key={id} id={id} />
            ))}
          </section>
        ))}
      </div>
      <div class={styles.stores}>
        <section>
          <h3 class={ui.ruled}>{t("clansPages.treasury.held", { held, all: TREASURE_IDS.length })}</h3>
          <p class={ui.soft}>{t("clansPages.treasury.about")}</p>
        </section>
        <Luxuries />
        <StrategicLedger />
      </div>
    </div>
  );
}
