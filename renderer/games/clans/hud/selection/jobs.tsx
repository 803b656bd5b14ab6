import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { IMPROVEMENTS, JOB_IDS, type JobId } from "#games/clans/content/improvements";
import { RESOURCES } from "#games/clans/content/resources";
import type { Yields } from "#games/clans/content/yields";
import { groundAt } from "#games/clans/rulebook/ground";
import { jobRefusal, jobTurns, jobsAt } from "#games/clans/rulebook/jobs";
import { previewJob } from "#games/clans/rulebook/previews";
import { openTechs } from "#games/clans/rulebook/research";
import type { Unit } from "#games/clans/state/entities";
import type { ClansView } from "#games/clans/view/types";
import { Fact, Facts, Tip, formatSigned } from "#ui";
import ui from "#ui/styles/utilities.module.css";
import { useClans } from "../../context";
import { Gains } from "../../parts/gains";
import { t } from "../../text";
import { aboutOf, nameOf } from "../../words/names";
import { turnsText } from "../words";
import { ChoiceCard, Choices } from "./choices";
import styles from "./trays.module.css";

const isAny = (yields: Yields): boolean => Object.values(yields).some(Boolean);

/** What can be done here, and then what lacks only a technology that is near, or that the hex's resource calls for. */
function jobsToShow(view: ClansView, { hex }: Unit): JobId[] {
  const { resource } = groundAt(view, hex);
  const near = openTechs(view.clan);
  const isAwaited = (job: JobId): boolean => {
    const refusal = jobRefusal(view, hex, job);
    const isCalledFor = resource !== null && RESOURCES[resource].improvement === job;
    return refusal?.reason === "needsTech" && (isCalledFor || near.includes(refusal.tech));
  };
  return [...jobsAt(view, hex), ...JOB_IDS.filter(isAwaited)];
}

function JobTip({ worker, job }: { worker: Unit; job: JobId }): JSX.Element {
  const { gains, yields, happiness, replaces } = previewJob(useClans().view.value, worker.hex, job);
  return (
    <Tip title={nameOf(`improvements.${job}`)}>
      <p>{aboutOf(`improvements.${job}`)}</p>
      <Facts>
        {isAny(gains) && (
          <Fact name={t("clansHud.jobs.hex")}>
            <Gains gains={gains} signed />
          </Fact>
        )}
        {isAny(yields) && (
          <Fact name={t("clansHud.jobs.clan")}>
            <Gains gains={yields} signed />
          </Fact>
        )}
        {happiness !== 0 && <Fact name={t("clansHud.happiness.name")}>{formatSigned(happiness)}</Fact>}
        {job !== "repair" && IMPROVEMENTS[job].production && (
          <Fact name={t("clansHud.jobs.once")}>
            <Gains gains={{ production: IMPROVEMENTS[job].production }} signed />
          </Fact>
        )}
      </Facts>
      {isAny(gains) && !isAny(yields) && <p class={ui.soft}>{t("clansHud.jobs.unworked")}</p>}
      {replaces && (
        <p class={ui.warning}>{t("clansHud.jobs.replaces", { name: nameOf(`improvements.${replaces}`) })}</p>
      )}
    </Tip>
  );
}

function JobCard({ worker, job }: { worker: Unit; job: JobId }): JSX.Element {
  const { view, weighedJob } = useClans();
  const { gains } = previewJob(view.value, worker.hex, job);
  const inHand = worker.job?.id === job ? worker.job : undefined;
  const weigh = (isWeighed: boolean): void => {
    if (isWeighed) weighedJob.value = job;
    else if (weighedJob.peek() === job) weighedJob.value = null;
  };
  // A card that is taken away is not told that the pointer has left it.
  useEffect(() => () => weigh(false), [worker.id, worker.hex]);
  return (
    <ChoiceCard
      order={{ type: "work", unit: worker.id, job }}
      subject={`improvements.${job}`}
      isOn={inHand && true}
      tip={<JobTip worker={worker} job={job} />}
      onWeigh={weigh}
    >
      <span class={styles.jobFigures}>
        {isAny(gains) && <Gains gains={gains} signed />}
        <span class={ui.soft}>{turnsText(inHand?.turnsLeft ?? jobTurns(view.value, job))}</span>
      </span>
    </ChoiceCard>
  );
}

export function Jobs({ worker }: { worker: Unit }): JSX.Element {
  const view = useClans().view.value;
  const jobs = jobsToShow(view, worker);
  const isAbroad = groundAt(view, worker.hex).owner !== view.seat;
  const note = isAbroad ? t("clansHud.jobs.abroad") : jobs.length === 0 ? t("clansHud.jobs.none") : undefined;
  return (
    <Choices title={t("clansHud.jobs.name")} note={note}>
      {jobs.map((job) => (
        <JobCard key={job} worker={worker} job={job} />
      ))}
    </Choices>
  );
}
