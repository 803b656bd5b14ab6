// Beside the replay of a finished game: what each clan meant to do at the moment on screen, and why.
import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { watchReport } from "#client/reports";
import type { Seat } from "#engine/turns";
import type { Hindsight, Planner } from "#games/clans/view/types";
import { Button, ICONS, Icon, roveByArrows } from "#ui";
import { IconButton } from "#ui/icon-button";
import ui from "#ui/styles/utilities.module.css";
import { useClans } from "../context";
import { Axes } from "../pages/parts/axes";
import { Portrait, Speech, brightColourOf } from "../pages/parts/leader";
import { t } from "../text";
import { leaderName } from "../words/names";
import { AIM_LOOKS, optionText, plannerName } from "./aims";
import { Course } from "./course";
import { Grounds } from "./grounds";
import { Options } from "./options";
import styles from "./plans.module.css";

/** Short enough that the panel keeps up with the scrub bar. */
const REPORT_REST_MS = 100;

/** Undefined for good, unless this is the replay of a finished game. */
function useHindsight(): Hindsight | undefined {
  const { run } = useClans();
  const [plans, setPlans] = useState<Hindsight["plans"]>();
  const [aims, setAims] = useState<Hindsight["aims"]>();
  useEffect(() => {
    if (!run.watching) return;
    void run.report("aims").then(setAims);
    return watchReport(run, "plans", REPORT_REST_MS, setPlans);
  }, [run]);
  return plans && aims && { plans, aims };
}

function LeaderTab(props: {
  planner: Planner;
  planners: Planner[];
  isChosen: boolean;
  onChoose: () => void;
}): JSX.Element {
  const { planner, planners, isChosen, onChoose } = props;
  const option = planner.alive ? planner.plan?.options[0] : undefined;
  const clan = plannerName(planner);
  return (
    <button
      type="button"
      role="radio"
      aria-checked={isChosen}
      aria-label={option ? t("clansPlans.tab", { clan, aim: optionText("name", option, planners) }) : clan}
      tabIndex={isChosen ? 0 : -1}
      data-fallen={!planner.alive}
      style={{ "--clan": brightColourOf(planner.id) }}
      onClick={onChoose}
    >
      <Portrait clan={planner.id} mood={option?.aim === "strike" ? "angry" : "calm"} />
      {option && <Icon {...AIM_LOOKS[option.aim]} />}
    </button>
  );
}

function Sheet({ planner, hindsight }: { planner: Planner; hindsight: Hindsight }): JSX.Element {
  const { schemer } = useClans();
  const { seat, id, alive } = planner;
  const plan = alive ? planner.plan : null;
  useEffect(() => {
    schemer.value = plan && planner;
    return () => void (schemer.value = null);
  }, [planner]);
  return (
    <div class={styles.sheet} style={{ "--clan": brightColourOf(id) }}>
      <div>
        <h3>{leaderName(id)}</h3>
        <p class={styles.byline}>
          <b>{plannerName(planner)}</b>
          {plan && <span class={ui.soft}>{t("clansPlans.decided", { turn: plan.turn })}</span>}
        </p>
      </div>
      <Course aims={hindsight.aims.filter((aim) => aim.seat === seat)} />
      {plan ? (
        <>
          <Speech line={optionText("said", plan.options[0]!, hindsight.plans)} />
          <Options plan={plan} planners={hindsight.plans} />
          <Grounds grounds={plan.grounds} planners={hindsight.plans} />
        </>
      ) : (
        <p class={styles.silence}>{t(alive ? "clansPlans.unmade" : "clansPlans.fallen")}</p>
      )}
      {/* It takes the focus, so that the keys can scroll the sheet to its foot. */}
      <section class={styles.part} tabIndex={0} aria-label={t("clansPlans.temper")}>
        <h4 class={ui.ruled}>{t("clansPlans.temper")}</h4>
        <Axes clan={id} />
      </section>
    </div>
  );
}

export function PlansPanel(): JSX.Element | null {
  const hindsight = useHindsight();
  const [isOpen, setOpen] = useState(true);
  const [chosen, setChosen] = useState<Seat | null>(null);
  const frame = useRef<HTMLDivElement>(null);
  const shown = hindsight?.plans.filter(
    ({ seat, plan }) => plan || hindsight.aims.some((aim) => aim.seat === seat),
  );
  const planner = shown?.find(({ seat }) => seat === chosen) ?? shown?.[0];
  if (!hindsight || !shown || !planner) return null;

  const toggle = (): void => {
    setOpen(!isOpen);
    // The button that was pressed is about to go, and the focus would be lost with it.
    requestAnimationFrame(() => frame.current?.querySelector("button")?.focus());
  };
  return (
    <div ref={frame} class={styles.frame}>
      {isOpen ? (
        <aside class={styles.panel} data-part="plans" data-surface="ink" aria-label={t("clansPlans.title")}>
          <header>
            <h2 class={ui.ruled}>{t("clansPlans.title")}</h2>
            <IconButton label={t("clansPlans.hide")} icon={ICONS.close} onClick={toggle} />
          </header>
          <div
            class={styles.leaders}
            role="radiogroup"
            aria-label={t("clansPlans.clans")}
            onKeyDown={roveByArrows}
          >
            {shown.map((each) => (
              <LeaderTab
                key={each.seat}
                planner={each}
                planners={hindsight.plans}
                isChosen={each === planner}
                onChoose={() => setChosen(each.seat)}
              />
            ))}
          </div>
          <Sheet planner={planner} hindsight={hindsight} />
        </aside>
      ) : (
        <Button class={styles.reopen} variant="primary" size="small" icon={ICONS.eye} onClick={toggle}>
          {t("clansPlans.title")}
        </Button>
      )}
    </div>
  );
}
