import type { JSX } from "preact";
import { UNIT, UNITS } from "#games/clans/content/units";
import { EXPERIENCE, MODIFIERS, MOVE } from "#games/clans/content/war";
import { isSoldier } from "#games/clans/rulebook/board";
import { healingOf } from "#games/clans/rulebook/rest";
import { fullMoves, rangeOf, traitsOf } from "#games/clans/rulebook/traits";
import type { Unit } from "#games/clans/state/entities";
import { formatNumber } from "#ui";
import ui from "#ui/styles/utilities.module.css";
import { unitPicture } from "../../art/units/units";
import { useClans } from "../../context";
import { CLANS_ICONS } from "../../icons/icons";
import { SubjectPicture } from "../../parts/subject-picture";
import { Term } from "../../parts/subject-tip";
import { t } from "../../text";
import { nameOf } from "../../words/names";
import { signedPercent } from "../../words/numbers";
import { outOf, turnsText } from "../words";
import { Allegiance, Figure, Heading, HealthBar } from "./frame";
import styles from "./panel.module.css";

function statusOf({ job, order, goal, moves, fortified }: Unit): string {
  if (job)
    return t("clansHud.unit.status.job", {
      name: nameOf(`improvements.${job.id}`),
      turns: turnsText(job.turnsLeft),
    });
  if (order === "fortify" && fortified > 0)
    return t("clansHud.unit.status.dugIn", { percent: signedPercent(fortified * MODIFIERS.fortified) });
  return t(`clansHud.unit.status.${order ?? (goal !== null ? "journey" : moves > 0 ? "ready" : "spent")}`);
}

function Arms({ unit }: { unit: Unit }): JSX.Element {
  const { strength, shot = 0 } = UNITS[unit.kind];
  const figures = shot > 0 ? { strength, shot, range: rangeOf(unit) } : { strength };
  return (
    <>
      {(["strength", "shot", "range"] as const).map(
        (id) =>
          figures[id] !== undefined && (
            <Figure
              key={id}
              name={t(`clansHud.unit.${id}`)}
              icon={CLANS_ICONS[id]}
              about={<p>{t(`clansHud.unit.${id}About`)}</p>}
            >
              <span class={ui.count}>{formatNumber(figures[id])}</span>
            </Figure>
          ),
      )}
    </>
  );
}

function Experience({ unit: { experience, promotions } }: { unit: Unit }): JSX.Element {
  const next = EXPERIENCE.ranks[promotions.length];
  const about = next ? t("clansHud.unit.experienceAbout", { next }) : t("clansHud.unit.experienceFull");
  return (
    <Figure name={t("clansHud.unit.experience")} icon={CLANS_ICONS.experience} about={<p>{about}</p>}>
      <span class={ui.count}>
        {next && experience < next ? outOf(experience, next) : formatNumber(experience)}
      </span>
    </Figure>
  );
}

/** Of another seat's unit, it shows only what can be seen. */
export function UnitCard({ unit }: { unit: Unit }): JSX.Element {
  const view = useClans().view.value;
  const isOwn = unit.seat === view.seat;
  const subject = `units.${unit.kind}` as const;
  const clan = view.clans[unit.seat]?.id;
  const traits = traitsOf(unit);
  const allMoves = fullMoves(unit) / MOVE.open;
  return (
    <>
      <Heading
        picture={
          <img src={unitPicture(unit.kind, clan ?? null, unit.id % 2 === 1)} alt="" draggable={false} />
        }
        title={<Term subject={subject} clan={clan} />}
      >
        {isOwn ? <p class={ui.soft}>{statusOf(unit)}</p> : <Allegiance seat={unit.seat} />}
        <HealthBar
          health={unit.health}
          most={UNIT.health}
          about={isOwn && <p>{t("clansHud.unit.healing", { health: healingOf(view, unit) })}</p>}
        />
      </Heading>
      <div class={styles.figures}>
        {isSoldier(unit) && <Arms unit={unit} />}
        <Figure
          name={t("clansHud.unit.moves")}
          icon={CLANS_ICONS.moves}
          about={isOwn && <p>{t("clansHud.unit.movesAbout")}</p>}
        >
          <span class={ui.count}>
            {isOwn ? outOf(unit.moves / MOVE.open, allMoves) : formatNumber(allMoves)}
          </span>
        </Figure>
      </div>
      {isSoldier(unit) && (isOwn || traits.length > 0) && (
        <ul class={styles.terms}>
          {isOwn && (
            <li>
              <Experience unit={unit} />
            </li>
          )}
          {traits.map(({ source }) => (
            <li key={source}>
              {source.startsWith("treasures.") && <SubjectPicture subject={source} />}
              <Term subject={source} />
            </li>
          ))}
        </ul>
      )}
    </>
  );
}
