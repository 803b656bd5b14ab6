import { useSignalEffect } from "@preact/signals";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { FloatingPauseBanner } from "#kit/pause-banner";
import { TopBar } from "#kit/top-bar";
import { ICONS, ToastShelf } from "#ui";
import { IconButton } from "#ui/icon-button";
import { POINTER } from "../controls/intent";
import { Endings } from "../panels/dialogs/endings";
import { SpeedButton } from "../panels/hud/speed";
import { useRealm, useView } from "../panels/use-realm";
import { t } from "../text";
import styles from "./ford.module.css";
import { NextStep } from "./next-step";
import { Daybook, Slip, useUnread } from "./passages";
import { nextStep } from "./progress";
import { Scrap } from "./scrap";

/** No panel here could show a tool, a lens or another selection, so the hand holds only the cartographer. */
function useEmptyHand(): void {
  const { activeUnit, lens, selection, tool } = useRealm();
  useSignalEffect(() => {
    const id = activeUnit.value;
    if (tool.value.kind !== "pointer") tool.value = POINTER;
    if (lens.value) lens.value = null;
    if (id !== null && selection.value?.kind !== "cartographer")
      selection.value = { kind: "cartographer", id };
  });
}

function Telling(): JSX.Element {
  const [unread, putDown] = useUnread();
  const isUnnamed = useView((view) => nextStep(view).kind === "write");
  const [isPenUp, setPenUp] = useState(true);
  useEmptyHand();
  return (
    <>
      <NextStep onWrite={() => setPenUp(true)} />
      {unread && <Slip key={unread.id} passage={unread} onRead={putDown} />}
      {!unread && isUnnamed && isPenUp && <Scrap onClose={() => setPenUp(false)} />}
    </>
  );
}

/** All that lies over the map at Wren's Ford. */
export function FordOverlay(): JSX.Element {
  const playing = !useRealm().run.watching;
  const isOver = useView(({ phase }) => phase !== "playing");
  const [isReading, setReading] = useState(false);
  const buttons = (
    <>
      {playing && <SpeedButton />}
      <IconButton label={t("ford.journal")} icon={ICONS.book} onClick={() => setReading(true)} />
    </>
  );
  return (
    <>
      {playing && (isOver ? <Endings /> : <Telling />)}
      <TopBar class={styles.buttons} label={t("ford.bar")} buttons={buttons}>
        {null}
      </TopBar>
      <FloatingPauseBanner class={styles.paused} />
      <div class={styles.toasts}>
        <ToastShelf />
      </div>
      {isReading && <Daybook onClose={() => setReading(false)} />}
    </>
  );
}
