import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Command } from "#games/realm/commands/schema";
import { onAction } from "#input/actions";
import { ICONS, Icon, Tip, Tooltip, classes, useLatest } from "#ui";
import ui from "#ui/styles/utilities.module.css";
import { type MarkedErrand, type Task, hasGoals, isInHand, nextTask, tasksOf } from "../../errand";
import { t } from "../../text";
import { errandGoalName } from "../campaign-words";
import { errandText } from "../descriptions";
import { TermsDialog } from "../dialogs/terms";
import { CAMPAIGN_ICONS, ERRAND_ICONS } from "../icons/campaign";
import { CURRENCY_ICONS, ORDER_ICONS } from "../icons/things";
import { errandTally } from "../parts/errand-fact";
import { lookAtTile } from "../parts/looking";
import { OfferButton } from "../parts/offer-button";
import styles from "../styles/campaign.module.css";
import { useRealm, useSummary, useView } from "../use-realm";

const TRAIN: Command = { type: "buyUpgrade", upgrade: "combatTraining" };

const DEED_ICONS = {
  go: ORDER_ICONS.explore,
  investigate: CURRENCY_ICONS.torches,
  attack: ORDER_ICONS.attack,
  escort: CAMPAIGN_ICONS.escort,
};

const TROUBLED: Task["state"][] = ["seized", "untrained", "blocked", "scattered"];

/** The one press that moves a task on. Its key does the same. */
function Deed({ order, unit }: Pick<Task, "order"> & { unit: number }): JSX.Element {
  const context = useRealm();
  const training = useView(({ upgrades }) => upgrades.combatTraining);
  const command = useLatest<Command>(order ? { type: "order", unit, order } : TRAIN);
  useEffect(() => onAction("orderErrand", () => void context.give(command.current)), [context]);
  return (
    <OfferButton
      label={order ? t(`campaign.errand.deeds.${order.kind}`) : t("fronts.wave.train")}
      about={t(order ? "campaign.errand.sends" : "fronts.wave.untrained")}
      shortcut="orderErrand"
      data-guide="orderErrand"
      icon={DEED_ICONS[order?.kind ?? "attack"]}
      offer={order ? undefined : training}
      command={command.current}
    />
  );
}

/** A button for each goal, and how the chosen one stands. Until one is chosen, that is the next for the cartographer in hand. */
function Goals({ kind }: { kind: MarkedErrand }): JSX.Element | null {
  const context = useRealm();
  const unit = context.activeUnit.value;
  const goals = useView(({ errand }) => errand.goals);
  const [chosen, setChosen] = useState<number | null>(null);
  const task = useSummary(
    (view) => tasksOf(view).find(({ goal }) => goal === chosen) ?? nextTask(view, unit),
    [chosen, unit],
  );
  const look = (index: number): void => {
    const work = tasksOf(context.view.peek()).find(({ goal }) => goal === index);
    // The caravan is one thing with many goals, so only the next of them looks at it.
    const isAhead = kind === "caravan" && index !== goals.findIndex(({ done }) => !done);
    lookAtTile(context, work && !isAhead ? work.tile : goals[index]!.tile);
    if (kind !== "caravan") setChosen(index);
  };
  if (!task) return null;
  const tone = isInHand(task) ? ui.good : TROUBLED.includes(task.state) ? ui.warning : ui.soft;
  return (
    <>
      <div class={styles.goals}>
        {goals.map(({ done }, index) => {
          const goal = errandGoalName(kind, index);
          const name = done ? t("campaign.errand.goalDone", { goal }) : goal;
          return (
            <Tooltip key={index} content={name} placement="bottom">
              <button
                type="button"
                class={classes(styles.goal, ui.count)}
                aria-label={name}
                aria-current={task.goal === index}
                data-done={done}
                onClick={() => look(index)}
              >
                {done ? <Icon glyph={ICONS.check} /> : index + 1}
              </button>
            </Tooltip>
          );
        })}
        {unit !== null && !context.run.watching && <Deed order={task.order} unit={unit} />}
      </div>
      <p class={classes(styles.state, tone)}>{t(`campaign.errand.states.${task.state}`)}</p>
    </>
  );
}

/** What the Crown asks of this run. Its heading opens the rest of the terms. A first run has none to tell. */
export function ErrandCard(): JSX.Element | null {
  const errand = useView((view) => view.errand);
  const depth = useView((view) => view.depth);
  const twist = useView((view) => view.twist);
  const isPlain = useView(({ ascensions }) => ascensions === 0) && !twist && !hasGoals(errand.kind);
  const playing = useView(({ phase }) => phase === "playing");
  const [open, setOpen] = useState(false);
  if (isPlain || !playing) return null;

  const { kind } = errand;
  const name = t(`content.errands.${kind}.name`);
  const tip = (
    <Tip title={name}>
      <p>{errandText(kind)}</p>
      {twist && <p>{t("campaign.terms.twist", { name: t(`content.twists.${twist}.name`) })}</p>}
      {depth > 0 && <p>{t("campaign.terms.depth", { depth })}</p>}
      <p class={ui.soft}>{t("campaign.errand.open")}</p>
    </Tip>
  );
  return (
    <section
      class={styles.errand}
      data-part="errand"
      data-surface="ink"
      aria-label={t("campaign.errand.title")}
    >
      <Tooltip content={!open && tip} placement="right">
        <button type="button" class={styles.heading} aria-haspopup="dialog" onClick={() => setOpen(true)}>
          <Icon glyph={ERRAND_ICONS[kind]} colour="var(--brass)" />
          <strong>{name}</strong>
          {hasGoals(kind) && <span class={classes(ui.count, ui.soft)}>{errandTally(errand)}</span>}
          <Icon glyph={ICONS.info} />
        </button>
      </Tooltip>
      {hasGoals(kind) && <Goals kind={kind} />}
      {open && <TermsDialog onClose={() => setOpen(false)} />}
    </section>
  );
}
