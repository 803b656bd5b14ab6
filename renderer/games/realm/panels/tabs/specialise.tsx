import type { ComponentChildren, JSX } from "preact";
import { entriesOf } from "#core/objects";
import { CARTOGRAPHER, type Calling } from "#games/realm/content/folk";
import { STATS } from "#games/realm/content/stats";
import type { RealmView, UpgradeView } from "#games/realm/view/types";
import { Badge, Button, Choice, Fact, Facts, ICONS, Medallion, Tooltip, formatDecimal } from "#ui";
import ui from "#ui/styles/utilities.module.css";
import { byId } from "../../lookups";
import { t } from "../../text";
import { callingAbout, toUnlock, upgradeAbout, upgradeGain } from "../descriptions";
import { UPGRADE_ICONS } from "../icons/upgrades";
import { FigureTip } from "../parts/figures";
import { OfferButton } from "../parts/offer-button";
import { Price } from "../parts/price";
import styles from "../styles/cards.module.css";
import dockStyles from "../styles/dock.module.css";
import { useRealm, useSummary, useView } from "../use-realm";
import { statText, unitName } from "../words";
import { cardState } from "./upgrade-card";

type Specialisation = Exclude<Calling, "novice">;

/** The Warden is a warrant, so it is not spoken of until it is owned. */
export function specialisationsOf({ warden }: RealmView["upgrades"]): Specialisation[] {
  return ["scout", "mapper", "explorer", ...(warden.maxed ? (["warden"] as const) : [])];
}

interface TrainingCardProps {
  id: Specialisation | "combatTraining";
  upgrade: UpgradeView;
  current?: boolean;
  action: ComponentChildren;
  children: ComponentChildren;
}

function TrainingCard({ id, upgrade, current, action, children }: TrainingCardProps): JSX.Element {
  const figures = useView((view) => view.figures);
  const needs = upgrade.refusal?.reason === "locked" && upgrade.refusal.unlock;
  return (
    <section
      class={styles.trainingCard}
      data-part="training-card"
      data-state={current ? "current" : cardState(upgrade)}
      data-guide={`upgrade-${id}`}
    >
      <header>
        <Medallion icon={needs ? ICONS.lock : UPGRADE_ICONS[id]} />
        <h2>{t(`content.upgrades.${id}.name`)}</h2>
        {needs ? <Badge>{t("realm.locked")}</Badge> : action}
      </header>
      {needs ? <p class={ui.soft}>{toUnlock(needs, figures)}</p> : children}
    </section>
  );
}

function CallingCard({ id }: { id: Specialisation }): JSX.Element {
  const context = useRealm();
  const unit = context.activeUnit.value;
  const upgrade = useView(({ upgrades }) => upgrades[id]);
  const figures = useView(({ callingFigures }) => callingFigures[id]);
  const current = useView(({ cartographers }) => byId(cartographers, unit)?.calling === id, [unit]);

  /** Learning a calling also gives it to whoever is in hand. */
  const take = async (button: Element): Promise<void> => {
    const card = button.closest("[data-part=training-card]")!;
    const learnt = upgrade.maxed || (await context.giveFrom(card, { type: "buyUpgrade", upgrade: id }));
    if (learnt && unit !== null && !current) await context.give({ type: "specialise", unit, calling: id });
  };
  const verb = upgrade.maxed ? "select" : "learn";
  const action = (
    <Button
      size="small"
      icon={current ? ICONS.check : undefined}
      aria-pressed={upgrade.maxed ? current : undefined}
      aria-disabled={cardState(upgrade) === "wanting"}
      onClick={(event) => void take(event.currentTarget)}
    >
      {t(`realm.specialise.${current ? "current" : verb}`)}
      <span class={ui.forReaders}>{t(`content.callings.${id}.name`)}</span>
      {!upgrade.maxed && <Price of={upgrade.price} />}
    </Button>
  );
  return (
    <TrainingCard {...{ id, upgrade, current, action }}>
      <p>{callingAbout(id)}</p>
      <ul class={styles.traits}>
        {entriesOf(figures).map(([stat, figure]) => (
          <li key={stat}>
            <Tooltip content={<FigureTip stat={stat} figure={figure} />}>
              <span class={ui.soft}>
                {t(`content.stats.${stat}`)}{" "}
                {STATS[stat].unit !== "flag" && <b class={ui.count}>{statText(stat, figure.value)}</b>}
              </span>
            </Tooltip>
          </li>
        ))}
      </ul>
    </TrainingCard>
  );
}

function CombatCard(): JSX.Element {
  const upgrade = useView(({ upgrades }) => upgrades.combatTraining);
  const verb = t(upgrade.level > 0 ? "realm.specialise.train" : "realm.specialise.learn");
  const action = (
    <OfferButton label={verb} offer={upgrade} command={{ type: "buyUpgrade", upgrade: "combatTraining" }}>
      {verb}
      <span class={ui.forReaders}>{t("content.upgrades.combatTraining.name")}</span>
    </OfferButton>
  );
  return (
    <TrainingCard id="combatTraining" upgrade={upgrade} action={action}>
      <p>{upgradeAbout("combatTraining")}</p>
      <p class={ui.good}>{upgradeGain("combatTraining", upgrade.changes)}</p>
      <Facts>
        <Fact name={t("realm.facts.level")}>{upgrade.level}</Fact>
        <Fact name={t("realm.facts.reach")}>
          <span class={ui.count}>{formatDecimal(CARTOGRAPHER.attackRange)}</span>
        </Fact>
      </Facts>
    </TrainingCard>
  );
}

function PartyChoice(): JSX.Element | null {
  const { activeUnit } = useRealm();
  const party = useSummary(({ cartographers }) =>
    cartographers.map(({ id, calling, person }) => ({ id, calling, person })),
  );
  if (party.length < 2) return null;
  return (
    <Choice
      label={t("realm.specialise.for")}
      value={activeUnit.value ?? -1}
      options={party.map((unit) => ({ value: unit.id, label: unitName(unit) }))}
      onChange={(id) => (activeUnit.value = id)}
    />
  );
}

export function SpecialiseTab(): JSX.Element {
  const specialisations = useSummary(({ upgrades }) => specialisationsOf(upgrades));
  return (
    <div class={dockStyles.specialise}>
      <PartyChoice />
      <div class={styles.trainingCards}>
        {specialisations.map((id) => (
          <CallingCard key={id} id={id} />
        ))}
        <CombatCard />
      </div>
    </div>
  );
}
