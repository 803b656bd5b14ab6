import type { JSX } from "preact";
import { BUILDINGS, BUILDING_IDS } from "#games/clans/content/buildings";
import { CLANS, CLAN_IDS, type ClanId } from "#games/clans/content/clans";
import { isUnit } from "#games/clans/content/items";
import { subjectOf } from "#games/clans/content/subjects";
import { UNITS, UNIT_IDS } from "#games/clans/content/units";
import ui from "#ui/styles/utilities.module.css";
import { Emblem } from "../../parts/emblem";
import { SubjectPicture } from "../../parts/subject-picture";
import { Term } from "../../parts/subject-tip";
import { t } from "../../text";
import { leaderLine } from "../../words/leaders";
import { aboutOf, itemName, leaderName, nameOf } from "../../words/names";
import { Axes } from "../parts/axes";
import { Effects } from "../parts/effects";
import { Portrait, Speech } from "../parts/leader";
import { Cards } from "./cards";
import styles from "./clan-choice.module.css";

const OWN_ITEMS = [
  ...UNIT_IDS.flatMap((id) => (UNITS[id].own ? { id, ...UNITS[id].own } : [])),
  ...BUILDING_IDS.flatMap((id) => (BUILDINGS[id].own ? { id, ...BUILDINGS[id].own } : [])),
];

function ClanSheet({ clan }: { clan: ClanId }): JSX.Element {
  const { effects } = CLANS[clan];
  const own = OWN_ITEMS.find((item) => item.clan === clan)!;
  return (
    <div class={styles.sheet}>
      <header>
        <Emblem clan={clan} />
        <h3>{t("clansPages.setup.ledBy", { clan: nameOf(`clans.${clan}`), leader: leaderName(clan) })}</h3>
        <p>{aboutOf(`clans.${clan}`)}</p>
      </header>
      <section>
        <h4 class={ui.ruled}>{t("clansPages.setup.rule")}</h4>
        <Effects effects={effects} />
      </section>
      <section>
        <h4 class={ui.ruled}>
          {t(isUnit(own.id) ? "clansPages.setup.ownUnit" : "clansPages.setup.ownBuilding")}
        </h4>
        <div class={styles.own}>
          <SubjectPicture subject={subjectOf(own.id)} clan={clan} />
          <p>
            <Term subject={subjectOf(own.id)} clan={clan} />
            <span class={ui.soft}>{t("clansPages.setup.replaces", { item: itemName(own.replaces) })}</span>
          </p>
        </div>
      </section>
      <Speech line={leaderLine(clan, "greeting")} />
      <section class={styles.temper}>
        <h4 class={ui.ruled}>{t("clansPages.setup.temper")}</h4>
        <Axes clan={clan} />
      </section>
    </div>
  );
}

export function ClanChoice(props: {
  title: string;
  clan: ClanId;
  onChoose: (clan: ClanId) => void;
}): JSX.Element {
  const { title, clan, onChoose } = props;
  return (
    <div class={styles.clanChoice}>
      <h2 class={ui.ruled}>{title}</h2>
      <Cards label={title} ids={CLAN_IDS} chosen={clan} onChoose={onChoose}>
        {(id) => (
          <>
            <Portrait clan={id} mood={id === clan ? "pleased" : "calm"} />
            <strong>{nameOf(`clans.${id}`)}</strong>
          </>
        )}
      </Cards>
      <ClanSheet clan={clan} />
    </div>
  );
}
