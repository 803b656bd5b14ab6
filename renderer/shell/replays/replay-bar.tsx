import { useComputed } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { LiveRun } from "#client/live-run";
import { specOf } from "#input/action-table";
import { type ActionId, actionName, onAction, perform } from "#input/actions";
import { device } from "#input/device";
import { Prompt } from "#input/prompt";
import { t } from "#locales/text";
import { paused } from "#platform/pace";
import { Button, Choice, Dialog, type Glyph, ICONS, Tip, Tooltip, formatTimes } from "#ui";
import { nameOfRun } from "./log-card";
import { nameOfMoment, skip } from "./moments";
import styles from "./replays.module.css";
import { ScrubBar } from "./scrub-bar";
import { Verification } from "./verification";
import { type WatchedReplay, REPLAY_SPEEDS, leaveReplay, replaySpeed, takeOver } from "./viewer";

function changeSpeed(by: number): void {
  const next = REPLAY_SPEEDS[REPLAY_SPEEDS.indexOf(replaySpeed.peek()) + by];
  // A gamepad has only the one button for it, so there the speeds go round.
  replaySpeed.value = next ?? (device.peek() === "gamepad" ? REPLAY_SPEEDS[0]! : replaySpeed.peek());
}

function listenForActions(run: LiveRun): () => void {
  const stops = [
    onAction("replayBack", () => skip(run, -1)),
    onAction("replayOn", () => skip(run, 1)),
    onAction("replaySlower", () => changeSpeed(-1)),
    onAction("replayFaster", () => changeSpeed(1)),
  ];
  return () => stops.forEach((stop) => stop());
}

function IconButton(props: {
  label: string;
  icon: Glyph;
  action: ActionId;
  onClick?: () => void;
}): JSX.Element {
  const { label, icon, action, onClick = () => perform(action) } = props;
  const tip = (
    <Tip title={label}>
      <Prompt action={action} />
    </Tip>
  );
  return (
    <Tooltip content={tip}>
      <Button icon={icon} aria-label={label} data-repeats={specOf(action).repeats} onClick={onClick} />
    </Tooltip>
  );
}

function Transport({ run }: { run: LiveRun }): JSX.Element {
  const ended = useComputed(() => run.replay.value!.ended).value;
  const stopped = ended || paused.value;
  const toggle = (): void => {
    if (ended) run.seek(0);
    paused.value = !stopped;
  };
  const onPad = device.value === "gamepad";
  return (
    <div class={styles.replayTransport}>
      {onPad && <Prompt action="replayBack" />}
      <IconButton
        label={run.inTurns ? t("replays.bar.turnBack") : actionName("replayBack")}
        icon={ICONS.rewind}
        action="replayBack"
      />
      <IconButton
        label={t(ended ? "replays.bar.again" : stopped ? "replays.bar.play" : "replays.bar.pause")}
        icon={ended ? ICONS.again : stopped ? ICONS.play : ICONS.pause}
        action="pause"
        onClick={toggle}
      />
      <IconButton
        label={run.inTurns ? t("replays.bar.turnOn") : actionName("replayOn")}
        icon={ICONS.skip}
        action="replayOn"
      />
      {onPad && <Prompt action="replayOn" />}
      <Choice
        label={t("replays.bar.speed")}
        value={replaySpeed.value}
        options={REPLAY_SPEEDS.map((value) => ({ value, label: formatTimes(value) }))}
        onChange={(value) => (replaySpeed.value = value)}
      />
      <Prompt action="replayFaster" />
    </div>
  );
}

function TakeOver({ shown, onClose }: { shown: WatchedReplay; onClose: () => void }): JSX.Element {
  const { run } = shown;
  const actions = (
    <>
      <Button onClick={onClose}>{t("shell.cancel")}</Button>
      <Button
        variant="primary"
        icon={ICONS.compass}
        autofocus
        onClick={() => void takeOver(shown).then(onClose)}
      >
        {t("replays.takeOver.confirm")}
      </Button>
    </>
  );
  const time = nameOfMoment(run, run.replay.value!.tick);
  return (
    <Dialog title={t("replays.takeOver.title", { time })} onClose={onClose} actions={actions}>
      <p>{t("replays.takeOver.body")}</p>
    </Dialog>
  );
}

/** Under any game's screen, while that shows a replay. */
export function ReplayBar({ shown }: { shown: WatchedReplay }): JSX.Element {
  const { run, card } = shown;
  const [asking, setAsking] = useState(false);
  useEffect(() => listenForActions(run), [run]);
  const { first, last } = run.replay.peek()!;
  return (
    <section class={styles.replayBar} data-surface="ink" aria-label={t("replays.bar.title")}>
      <p class={styles.replayName}>
        <strong>{t("replays.bar.title")}</strong>
        <span>{nameOfRun(card)}</span>
      </p>
      <ScrubBar run={run} />
      <div class={styles.replayControls}>
        {last > first && <Transport run={run} />}
        <Verification run={run} />
        {device.value === "gamepad" && <Prompt action="switchFocus" />}
        <Button size="small" variant="primary" icon={ICONS.compass} onClick={() => setAsking(true)}>
          {t("replays.takeOver.button")}
        </Button>
        <Button size="small" icon={ICONS.door} onClick={() => void leaveReplay()}>
          {t("replays.bar.leave")}
        </Button>
      </div>
      {asking && <TakeOver shown={shown} onClose={() => setAsking(false)} />}
    </section>
  );
}
