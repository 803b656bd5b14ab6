import type { JSX } from "preact";
import { tileCount } from "#core/grid";
import { entriesOf } from "#core/objects";
import { WELL_CHARTED_SHARE } from "#games/realm/content/progress";
import { RUNS_BEFORE_THE_FORD, regionAfter } from "#games/realm/content/regions";
import type { RealmView } from "#games/realm/view/types";
import { Button, Dialog, Fact, Facts, type Glyph, ICONS, Icon, Medallion, classes } from "#ui";
import { formatDecimal, formatPercent, formatSigned, formatTimes } from "#ui/numbers";
import ui from "#ui/styles/utilities.module.css";
import { useEngravingOfRun } from "../../archives/use-engraving";
import { t } from "../../text";
import { rewardText } from "../descriptions";
import { CAMPAIGN_ICONS, REWARD_ICONS } from "../icons/campaign";
import { CURRENCY_ICONS } from "../icons/things";
import { Coin } from "../parts/price";
import styles from "../styles/dialogs.module.css";
import { useRealm } from "../use-realm";
import { useAscend } from "./use-ascend";

const RESETS = ["purse", "knowledge", "folk", "land", "relics"] as const;
const KEEPS = ["cp", "influence", "callings", "story"] as const;
/** The warrants that let something more be kept. */
const PACKED = ["heirloom", "veteran"] as const;

function whatFollows({ ascensions, ended, region }: RealmView): string {
  if (ended) return t("realm.ascension.next.anywhere");
  if (ascensions + 1 >= RUNS_BEFORE_THE_FORD) return t("realm.ascension.next.ford");
  const next = regionAfter(ascensions + 1);
  return t(`realm.ascension.next.${next === region ? "same" : "new"}`, {
    region: t(`content.regions.${next}.name`),
  });
}

function Prospect({ icon, title, about }: { icon: Glyph; title: string; about: string }): JSX.Element {
  return (
    <section class={styles.prospect}>
      <Medallion icon={icon} />
      <div>
        <h3>{title}</h3>
        <p>{about}</p>
      </div>
    </section>
  );
}

export function AscensionDialog({ onClose }: { onClose: () => void }): JSX.Element {
  const ascend = useAscend();
  // The dialog holds the game, so the whole view can be read without waking for each tick.
  const view = useRealm().view.value;
  const { cp, parts, multiplier, firstBonus } = view.ascension;
  const charted = view.charted / tileCount(view);

  // The map is engraved while this is being read, so that victory need not wait for it.
  useEngravingOfRun();
  const actions = (
    <>
      <Button autofocus onClick={onClose}>
        {t("realm.ascension.notYet")}
      </Button>
      <Button variant="primary" size="large" onClick={() => void ascend()}>
        {t("realm.ascension.confirm")}
      </Button>
    </>
  );
  return (
    <Dialog
      title={t("realm.ascension.title")}
      icon={CURRENCY_ICONS.cp}
      size="wide"
      onClose={onClose}
      actions={actions}
    >
      <div class={styles.pair}>
        <div class={styles.earnings}>
          <span class={ui.soft}>{t("realm.ascension.earn")}</span>
          <Coin currency="cp" amount={cp} sign="+" />
          <span class={ui.soft}>
            {t("realm.ascension.total", {
              now: formatDecimal(view.purse.cp),
              then: formatDecimal(view.purse.cp + cp),
            })}
          </span>
        </div>
        <Facts>
          {entriesOf(parts).map(([part, value]) => (
            <Fact key={part} name={t(`realm.ascension.parts.${part}`)}>
              {formatSigned(value)}
            </Fact>
          ))}
          {multiplier !== 1 && <Fact name={t("content.stats.cpGain")}>{formatTimes(multiplier)}</Fact>}
          {firstBonus > 0 && <Fact name={t("realm.ascension.first")}>{formatSigned(firstBonus)}</Fact>}
        </Facts>
      </div>
      <div class={styles.pair}>
        <section class={classes(styles.outcomes, ui.danger)}>
          <h3>{t("realm.ascension.resetsTitle")}</h3>
          <ul>
            {RESETS.map((id) => (
              <li key={id}>
                <Icon glyph={ICONS.again} />
                <span>{t(`realm.ascension.resets.${id}`)}</span>
              </li>
            ))}
          </ul>
        </section>
        <section class={classes(styles.outcomes, ui.good)}>
          <h3>{t("realm.ascension.keepsTitle")}</h3>
          <ul>
            {[...KEEPS, ...PACKED.filter((id) => view.upgrades[id].maxed)].map((id) => (
              <li key={id}>
                <Icon glyph={ICONS.check} />
                <span>{t(`realm.ascension.keeps.${id}`)}</span>
              </li>
            ))}
          </ul>
        </section>
      </div>
      <div class={styles.prospects}>
        {view.reward && (
          <Prospect
            icon={REWARD_ICONS[view.reward]}
            title={t("realm.ascension.promised", { reward: t(`content.rewards.${view.reward}.name`) })}
            about={rewardText(view.reward)}
          />
        )}
        <Prospect
          icon={CAMPAIGN_ICONS.greatMap}
          title={t("realm.ascension.next.title")}
          about={whatFollows(view)}
        />
      </div>
      {charted < WELL_CHARTED_SHARE && (
        <p class={ui.warning}>
          <Icon glyph={ICONS.warning} />{" "}
          {t("realm.ascension.chartMore", { left: formatPercent(1 - charted) })}
        </p>
      )}
    </Dialog>
  );
}
