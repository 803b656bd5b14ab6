import type { JSX } from "preact";
import type { Seat } from "#engine/turns";
import { type AttitudeId, MOST_REGARD } from "#games/clans/content/diplomacy";
import { attitudeOf } from "#games/clans/rulebook/attitude";
import { Facts, type Tone, classes, formatSigned, toneClass } from "#ui";
import ui from "#ui/styles/utilities.module.css";
import { useClans } from "../../context";
import { t } from "../../text";
import { turnsText } from "../parts/figures";
import styles from "./leader.module.css";

export const ATTITUDE_TONES: Record<AttitudeId, Tone> = {
  friendly: "good",
  civil: "plain",
  wary: "warning",
  hostile: "danger",
};

export function Signed({ amount }: { amount: number }): JSX.Element {
  const tone = amount === 0 ? "plain" : amount < 0 ? "danger" : "good";
  return <span class={classes(ui.count, toneClass(tone))}>{formatSigned(amount)}</span>;
}

/** What the other clan's leader thinks of the player, and every reason. */
export function AttitudeLedger({ other }: { other: Seat }): JSX.Element {
  const view = useClans().view.value;
  const { id, regard, reasons } = attitudeOf(view, other, view.seat);
  return (
    <section class={styles.attitude} data-part="attitude">
      <h4>
        {t("clansDiplomacy.attitude.name")}
        <b class={toneClass(ATTITUDE_TONES[id])}>{t(`clansDiplomacy.attitude.levels.${id}`)}</b>
        <Signed amount={regard} />
      </h4>
      <span class={styles.gauge} style={{ "--at": `${50 + (50 * regard) / MOST_REGARD}%` }} />
      {reasons.length === 0 && <p class={ui.soft}>{t("clansDiplomacy.attitude.blank")}</p>}
      <Facts>
        {reasons.map(({ id: reason, amount, forgotten }) => (
          <div key={reason}>
            <dt>
              <span>
                {t(`clansDiplomacy.reasons.${reason}`)}
                {forgotten !== undefined && (
                  <small>
                    {t("clansDiplomacy.attitude.forgotten", { turns: turnsText(forgotten - view.turn) })}
                  </small>
                )}
              </span>
            </dt>
            <dd>
              <Signed amount={amount} />
            </dd>
          </div>
        ))}
      </Facts>
    </section>
  );
}
