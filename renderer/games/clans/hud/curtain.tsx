import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import type { ClansView } from "#games/clans/view/types";
import { Button, Dialog, hush } from "#ui";
import ui from "#ui/styles/utilities.module.css";
import { leaderPicture } from "../art/leaders/leaders";
import { useClans } from "../context";
import { Emblem } from "../parts/emblem";
import { t } from "../text";
import { nameOf } from "../words/names";
import styles from "./hud.module.css";

export function isHotSeat({ players }: ClansView): boolean {
  return players.filter((player) => player === "person").length > 1;
}

/** The screen is mounted afresh for each person, and this hides it until the right one is looking. */
export function Curtain(): JSX.Element | null {
  const { view, run } = useClans();
  const [isDrawn, setDrawn] = useState(() => isHotSeat(view.peek()) && !run.watching && !view.peek().result);
  useLayoutEffect(() => void (isDrawn && hush()), []);
  if (!isDrawn) return null;
  const { clan, turn } = view.value;
  const name = nameOf(`clans.${clan.id}`);
  const ready = (
    <Button autofocus class={ui.settling} variant="primary" size="large" onClick={() => setDrawn(false)}>
      {t("clansHud.curtain.ready")}
    </Button>
  );
  return (
    <div class={styles.curtain} data-part="curtain">
      <Dialog title={t("clansHud.curtain.title", { name })} actions={ready}>
        <div class={styles.host}>
          <img class={styles.hostPortrait} src={leaderPicture(clan.id, "calm")} alt="" draggable={false} />
          <Emblem clan={clan.id} />
          <h3>{t("clansHud.calendar.turn", { turn })}</h3>
          <p>{t("clansHud.curtain.about", { name })}</p>
        </div>
      </Dialog>
    </div>
  );
}
