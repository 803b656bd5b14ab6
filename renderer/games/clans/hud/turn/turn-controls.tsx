import type { JSX } from "preact";
import { judge } from "#games/clans/rulebook/judge/judge";
import { fateOf, lastTurn } from "#games/clans/rulebook/victory";
import { keyLabel, perform } from "#input/actions";
import { Prompt } from "#input/prompt";
import { WhyNot } from "#kit/command-button";
import { Button, ICONS, Icon, Tip, Tooltip } from "#ui";
import { useClans, useView } from "../../context";
import { CLANS_ICONS } from "../../icons/icons";
import { Emblem } from "../../parts/emblem";
import { t } from "../../text";
import { seatName } from "../../words/names";
import styles from "./turn.module.css";
import { WaitingList, choresIn } from "./waiting-list";

function Mover(): JSX.Element {
  const view = useClans().view.value;
  const clan = view.clans[view.toMove];
  return (
    <p class={styles.mover} data-part="mover" data-surface="ink">
      {clan ? <Emblem clan={clan.id} /> : <Icon glyph={ICONS.hourglass} />}
      {clan
        ? t("clansHud.turn.moving", { name: seatName(view, view.toMove) })
        : t("clansHud.turn.strangerMoving")}
    </p>
  );
}

function UndoButton(): JSX.Element {
  const refusal = judge(useClans().view.value, { type: "undo" });
  const tip = (
    <Tip title={t("clansHud.turn.undo")} keyName={keyLabel("undo")}>
      <p>{t("clansHud.turn.undoAbout")}</p>
      <WhyNot refusal={refusal} />
    </Tip>
  );
  return (
    <Tooltip content={tip} placement="bottom">
      <Button
        class={styles.undo}
        icon={CLANS_ICONS.undo}
        data-action="undo"
        data-repeats
        aria-label={t("clansHud.turn.undo")}
        aria-disabled={refusal !== null}
        onClick={() => perform("undo")}
      />
    </Tooltip>
  );
}

/** It turns to brass once nothing waits. */
function EndTurnButton({ waiting }: { waiting: string[] }): JSX.Element {
  const isMyTurn = useClans().isMyTurn.value;
  const isLast = useView((view) => view.turn === lastTurn(view));
  const name = t(isLast ? "clansHud.turn.endGame" : "clansHud.turn.end");
  const tip = isMyTurn && (
    <Tip title={name} keyName={keyLabel("endTurn")}>
      <p>{t("clansHud.turn.about")}</p>
      {waiting.length > 0 && <p>{t("clansHud.turn.anyway")}</p>}
    </Tip>
  );
  return (
    <Tooltip content={tip} placement="bottom">
      <Button
        class={styles.endTurn}
        variant={isMyTurn && waiting.length === 0 ? "primary" : "plain"}
        data-action="endTurn"
        aria-label={
          waiting.length > 0 ? t("clansHud.turn.endWaiting", { name, waiting: waiting.join("; ") }) : name
        }
        aria-disabled={!isMyTurn}
        onClick={() => perform("endTurn")}
      >
        {name}
        <span class={styles.key} aria-hidden="true">
          <Prompt action="endTurn" />
        </span>
      </Button>
    </Tooltip>
  );
}

export function TurnControls(): JSX.Element | null {
  const context = useClans();
  const view = context.view.value;
  if (fateOf(view) !== null) return null;
  const chores = context.isMyTurn.value ? choresIn(view) : [];
  return (
    <section class={styles.turn} aria-label={t("clansHud.turn.name")}>
      {view.toMove !== view.seat && <Mover />}
      {chores.length > 0 && <WaitingList chores={chores} />}
      {!context.run.watching && (
        <div class={styles.buttons} data-surface="ink">
          <UndoButton />
          <EndTurnButton waiting={chores.map(({ words }) => words)} />
        </div>
      )}
    </section>
  );
}
