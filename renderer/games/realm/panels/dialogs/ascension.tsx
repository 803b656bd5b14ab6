import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { tileCount } from "#core/grid";
import { entriesOf } from "#core/objects";
import { WELL_CHARTED_SHARE } from "#games/realm/content/progress";
import { useShell } from "#kit/shell";
import { Button, Dialog, Fact, Facts, ICONS, Icon, classes } from "#ui";
import { formatDecimal, formatPercent, formatSigned, formatTimes } from "#ui/numbers";
import ui from "#ui/styles/utilities.module.css";
import { t } from "../../text";
import { CURRENCY_ICONS } from "../icons/things";
import { Coin } from "../parts/price";
import styles from "../styles/dialogs.module.css";
import { useRealm } from "../use-realm";

const RESETS = ["purse", "knowledge", "folk", "land", "relics"] as const;
const KEEPS = ["cp", "influence", "callings", "story"] as const;

export function AscensionDialog({ onClose }: { onClose: () => void }): JSX.Element {
  const { saveMilestone } = useShell();
  const context = useRealm();
  // The dialog holds the game, so the whole view can be read without waking for each tick.
  const view = context.view.value;
  const { cp, parts, multiplier, firstBonus, next } = view.ascension;
  const charted = view.charted / tileCount(view);

  const ascending = useRef(false);
  const ascend = async (): Promise<void> => {
    // The dialog stays up while the kingdom is saved, and a press in that time must not ask again.
    if (ascending.current) return;
    ascending.current = true;
    await saveMilestone("ascension");
    ascending.current = await context.give({ type: "ascend" });
  };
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
                <span>{t(`realm.ascension.resets.${id}`, { gold: next.gold, torches: next.torches })}</span>
              </li>
            ))}
          </ul>
        </section>
        <section class={classes(styles.outcomes, ui.good)}>
          <h3>{t("realm.ascension.keepsTitle")}</h3>
          <ul>
            {KEEPS.map((id) => (
              <li key={id}>
                <Icon glyph={ICONS.check} />
                <span>{t(`realm.ascension.keeps.${id}`)}</span>
              </li>
            ))}
          </ul>
        </section>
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
