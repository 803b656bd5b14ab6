import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { fateOf } from "#games/clans/rulebook/victory";
import type { ClansView } from "#games/clans/view/types";
import { useShell } from "#kit/shell";
import { Button, Dialog, ICONS, classes } from "#ui";
import ui from "#ui/styles/utilities.module.css";
import { useClans, useView } from "../../context";
import { CLANS_ICONS } from "../../icons/icons";
import { t } from "../../text";
import { useLull } from "../../use-lull";
import { leaderLine } from "../../words/leaders";
import { leaderName, nameOf, seatName } from "../../words/names";
import { optionName } from "../../words/setup";
import { Portrait, Speech } from "../parts/leader";
import { seedAskedFor } from "../setup/choices";
import { ScoreTable } from "../victory/score-table";
import styles from "./ending.module.css";
import { Deeds, ScoreGraph } from "./recap";

type Fate = "won" | "lost" | "left";

function verdictOf(view: ClansView, fate: Fate): string {
  const { result, clan, turn } = view;
  if (clan.resigned) return t("clansPages.ending.resigned");
  if (!result) return t(fate === "left" ? "clansPages.ending.unwatched" : "clansPages.ending.fell");
  return t(`clansPages.ending.by.${result.victory}`, { winner: seatName(view, result.winner), turn });
}

function Exits({ onClose }: { onClose: () => void }): JSX.Element {
  const { leaveToTitle, startNextRun, watchRun } = useShell();
  const {
    run: { watching },
    view,
  } = useClans();
  const sameMapAgain = (): void => {
    seedAskedFor.value = view.peek().seed;
    void startNextRun();
  };
  const playsOn = useView(({ isWatched, result }) => isWatched && !result);
  const hasPlanners = useView(({ players }) => players.includes("search"));
  // In a replay there is no next game, and in hot-seat the others are still at this one.
  if (watching || playsOn)
    return (
      <Button variant="primary" onClick={onClose}>
        {t(watching ? "clansPages.toMap" : "clansPages.ending.playOn")}
      </Button>
    );
  return (
    <>
      <Button icon={ICONS.back} onClick={() => void leaveToTitle()}>
        {t("shell.menu.toTitle")}
      </Button>
      <Button class={ui.settling} icon={ICONS.play} onClick={() => void watchRun()}>
        {t(hasPlanners ? "clansPlans.title" : "clansPlans.watch")}
      </Button>
      <Button icon={ICONS.eye} onClick={onClose}>
        {t("clansPages.ending.look")}
      </Button>
      <Button class={ui.settling} onClick={sameMapAgain}>
        {t("clansPages.ending.sameMap")}
      </Button>
      <Button class={ui.settling} variant="primary" icon={ICONS.again} onClick={() => void startNextRun()}>
        {t("clansPages.ending.again")}
      </Button>
    </>
  );
}

function EndingDialog({ fate, onClose }: { fate: Fate; onClose: () => void }): JSX.Element {
  const view = useClans().view.value;
  const { clan, result, seed, size, shape, difficulty } = view;
  const isWon = fate === "won";
  const title = t(`clansPages.ending.titles.${fate}`);
  const setup = [optionName("size", size), optionName("shape", shape), optionName("difficulty", difficulty)];
  return (
    <Dialog
      title={
        isWon ? t("clansPages.ending.wonBy", { victory: nameOf(`victories.${result!.victory}`) }) : title
      }
      icon={isWon ? CLANS_ICONS.victory : CLANS_ICONS.raze}
      size="vast"
      closesOutside={false}
      onClose={onClose}
      actions={<Exits onClose={onClose} />}
    >
      <div class={styles.ending} data-fate={fate}>
        <div class={styles.leader}>
          <Portrait clan={clan.id} mood={isWon ? "pleased" : "angry"} />
          <h3>{leaderName(clan.id)}</h3>
          <Speech line={leaderLine(clan.id, isWon ? "victory" : "defeat")} />
          <p class={styles.verdict}>{verdictOf(view, fate)}</p>
          <p class={classes(styles.setup, ui.soft)}>
            {setup.join(" · ")}
            <span>
              {t("clansPages.setup.seed")}{" "}
              <b class={styles.seed} translate={false}>
                {seed}
              </b>
            </span>
          </p>
        </div>
        <ScoreTable />
        <ScoreGraph />
        <Deeds />
      </div>
    </Dialog>
  );
}

function Ended({ fate }: { fate: Fate }): JSX.Element | null {
  const context = useClans();
  // A dialog would take a replay's scrub bar out of reach, so there it waits to be asked for.
  const [isOpen, setOpen] = useState(!context.run.watching);
  const isDue = useLull(isOpen);
  useEffect(() => {
    if (!isOpen) return;
    context.page.value = null;
    context.select(null);
  }, []);
  if (isOpen) return isDue ? <EndingDialog fate={fate} onClose={() => setOpen(false)} /> : null;
  return (
    <Button class={styles.reopen} variant="primary" icon={CLANS_ICONS.victory} onClick={() => setOpen(true)}>
      {t("clansPages.ending.reopen", { title: t(`clansPages.ending.titles.${fate}`) })}
    </Button>
  );
}

export function Ending(): JSX.Element | null {
  const { watching } = useClans().run;
  // A replay of the computer's own game has nobody playing from its first turn.
  const fate = useView((view) => fateOf(view) ?? (view.isWatched || watching ? null : "left"));
  const isOver = useView(({ result }) => result !== null);
  return fate && <Ended key={`${fate} ${isOver}`} fate={fate} />;
}
