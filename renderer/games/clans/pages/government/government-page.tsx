import type { JSX } from "preact";
import { GOVERNMENTS, GOVERNMENT_IDS, type GovernmentId, TERM_TURNS } from "#games/clans/content/governments";
import { previewGovernment } from "#games/clans/rulebook/previews";
import { knows } from "#games/clans/rulebook/research";
import { Badge, ICONS, Icon, classes, formatSigned } from "#ui";
import ui from "#ui/styles/utilities.module.css";
import { useClans, useView } from "../../context";
import { Gains } from "../../parts/gains";
import { Term } from "../../parts/subject-tip";
import { t } from "../../text";
import { aboutOf, nameOf } from "../../words/names";
import { Effects } from "../parts/effects";
import { turnsText } from "../parts/figures";
import { OrderButton } from "../parts/orders";
import { vignettePicture } from "../pictures/vignettes";
import styles from "./government.module.css";

function Change({ id }: { id: GovernmentId }): JSX.Element {
  const { yields, happiness } = previewGovernment(useClans().view.value, id);
  return (
    <p class={styles.change}>
      <small class={ui.soft}>{t("clansPages.government.change")}</small>
      <Gains gains={yields} signed />
      {happiness !== 0 && <span>{t("clansCity.measures.happy", { figure: formatSigned(happiness) })}</span>}
    </p>
  );
}

function GovernmentCard({ id }: { id: GovernmentId }): JSX.Element {
  const clan = useView((view) => view.clan);
  const { tech, gives, costs } = GOVERNMENTS[id];
  const name = nameOf(`governments.${id}`);
  const state = id === clan.government ? "ruling" : knows(clan, tech) ? "open" : "locked";
  const asks = {
    title: t("clansPages.government.asks", { name }),
    about: t("clansPages.government.term", { turns: turnsText(TERM_TURNS) }),
    confirm: t("clansPages.government.adopt"),
  };
  return (
    <li class={styles.government} data-state={state}>
      <img src={vignettePicture(id, clan.id)} alt="" />
      <h3>{name}</h3>
      <p class={styles.about}>{aboutOf(`governments.${id}`)}</p>
      <section>
        <h4 class={classes(ui.ruled, ui.good)}>{t("clansPages.government.gives")}</h4>
        <Effects effects={gives} />
      </section>
      <section>
        <h4 class={classes(ui.ruled, ui.danger)}>{t("clansPages.government.costs")}</h4>
        <Effects effects={costs} isCost />
      </section>
      <footer>
        {state === "locked" && (
          <p>
            <Icon glyph={ICONS.lock} /> <Term subject={`techs.${tech!}`} />
          </p>
        )}
        {state === "open" && <Change id={id} />}
        {state === "ruling" ? (
          <Badge tone="warning" icon={ICONS.check}>
            {t("clansPages.government.ruling")}
          </Badge>
        ) : (
          <OrderButton order={{ type: "adopt", government: id }} name={asks.confirm} asks={asks} />
        )}
      </footer>
    </li>
  );
}

export function GovernmentPage(): JSX.Element {
  const { clan, turn } = useClans().view.value;
  const left = clan.termEnds - turn;
  return (
    <div class={styles.governments}>
      <p>
        {left > 0
          ? t("clansPages.government.bound", { turns: turnsText(left) })
          : t("clansPages.government.free")}{" "}
        <span class={ui.soft}>{t("clansPages.government.term", { turns: turnsText(TERM_TURNS) })}</span>
      </p>
      <ul>
        {GOVERNMENT_IDS.map((id) => (
          <GovernmentCard key={id} id={id} />
        ))}
      </ul>
    </div>
  );
}
