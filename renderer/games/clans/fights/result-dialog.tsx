// The whole of one fight, with a way to the others since the player last ended a turn.
import type { JSX } from "preact";
import { sumBy } from "#core/maths";
import type { Fighter } from "#games/clans/events";
import { clamp01 } from "#stage/maths";
import { Button, Dialog, ICONS, Icon, classes, formatSigned, toneClass } from "#ui";
import ui from "#ui/styles/utilities.module.css";
import { useClans } from "../context";
import { CLANS_ICONS } from "../icons/icons";
import { LossBar } from "../parts/loss-bar";
import { StrengthLedger } from "../parts/strength-ledger";
import { t } from "../text";
import { seatName } from "../words/names";
import { FighterPicture, fighterName, partyName, wholeHealthOf } from "./fighter";
import styles from "./fights.module.css";
import type { FightReport, Fought } from "./log";
import { type Party, ROLES, type Role, UPSHOT_TONES, partyOf, upshotOf } from "./parties";
import { Rewards } from "./rewards";

function MemberRow({ fighter, learnt }: { fighter: Fighter; learnt: number | undefined }): JSX.Element {
  const view = useClans().view.value;
  const { health, damage, fell } = fighter;
  return (
    <li>
      <span>
        {fighterName(view, fighter)}
        {learnt && (
          <small>
            <Icon glyph={CLANS_ICONS.experience} />
            <span class={ui.forReaders}>{t("clansHud.unit.experience")}</span>
            {formatSigned(learnt)}
          </small>
        )}
      </span>
      <LossBar full={wholeHealthOf(view, fighter)} health={health} least={damage} most={damage} />
      <span class={fell ? ui.danger : undefined}>
        {t(fell ? "clansCommand.result.fell" : "clansCommand.result.health", {
          before: health,
          after: health - damage,
        })}
      </span>
    </li>
  );
}

/** Where its losses fell, between the least and the most that the preview gave. */
function LuckGauge({ party: { damage, foreseen } }: { party: Party }): JSX.Element {
  const { least, most } = foreseen;
  if (most === 0) return <p class={ui.soft}>{t("clansCommand.result.unhurt")}</p>;
  if (least >= most) return <p>{t("clansCommand.result.asForeseen", { damage })}</p>;
  return (
    <p class={styles.luck}>
      {t("clansCommand.result.foreseen", { damage, least, most })}
      <span aria-hidden="true">
        <i style={{ left: `${100 * clamp01((damage - least) / (most - least))}%` }} />
      </span>
    </p>
  );
}

function Side({ report, role }: { report: FightReport; role: Role }): JSX.Element {
  const view = useClans().view.value;
  const party = partyOf(report, role);
  return (
    <section class={styles.party} data-role={role} aria-label={partyName(view, party)}>
      <div class={styles.ranks}>
        {party.members.map((fighter) => (
          <FighterPicture key={fighter.id} fighter={fighter} />
        ))}
      </div>
      <h3>
        {partyName(view, party)}
        <span class={ui.soft}>
          {t(`clansCommand.result.${role}`, { clan: seatName(view, party.front.seat) })}
        </span>
      </h3>
      <ul class={styles.members}>
        {party.members.map((fighter) => (
          <MemberRow key={fighter.id} fighter={fighter} learnt={report.experience[fighter.id]} />
        ))}
      </ul>
      <LuckGauge party={party} />
    </section>
  );
}

function BlowLedgers({ blow: { reckoning, isShot, defenders } }: { blow: Fought }): JSX.Element {
  const kind = reckoning.attack.shape ? (isShot ? "volley" : "charge") : isShot ? "shot" : "melee";
  const dealt = sumBy(defenders, ({ damage }) => damage);
  return (
    <>
      <h3 class={classes(ui.ruled, styles.across)}>{t(`clansCommand.result.blows.${kind}`, { dealt })}</h3>
      <StrengthLedger side={reckoning.attack} isShooting={isShot} />
      <StrengthLedger side={reckoning.defence} isShooting={false} />
    </>
  );
}

export function ResultDialog(): JSX.Element | null {
  const { fights, view } = useClans();
  const [at, reports] = [fights.opened.value, fights.reports.value];
  const report = at === null ? undefined : reports[at];
  if (at === null || !report) return null;
  const { length } = reports;
  const close = (): void => void (fights.opened.value = null);
  const turnTo = (step: number): void => void (fights.opened.value = (at + step + length) % length);
  const upshot = upshotOf(report, view.value.seat);
  const actions = (
    <>
      {length > 1 && (
        <div class={styles.pager}>
          <Button
            icon={ICONS.back}
            aria-label={t("clansCommand.result.previous")}
            onClick={() => turnTo(-1)}
          />
          <span role="status">{t("clansCommand.result.place", { place: at + 1, all: length })}</span>
          <Button icon={ICONS.onward} aria-label={t("clansCommand.result.next")} onClick={() => turnTo(1)} />
        </div>
      )}
      <Button variant="primary" autofocus onClick={close}>
        {t("clansPages.toMap")}
      </Button>
    </>
  );
  return (
    <Dialog
      title={t(`clansCommand.result.upshots.${upshot}`)}
      icon={CLANS_ICONS.war}
      size="wide"
      onClose={close}
      actions={actions}
    >
      <div class={styles.result} data-part="whole-result">
        {ROLES.map((role) => (
          <Side key={role} report={report} role={role} />
        ))}
        <div class={classes(styles.across, styles.sequel, toneClass(UPSHOT_TONES[upshot]))}>
          <Rewards report={report} />
        </div>
        {report.blows.map((blow, place) => (
          <BlowLedgers key={place} blow={blow} />
        ))}
      </div>
    </Dialog>
  );
}
