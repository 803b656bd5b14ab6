import type { JSX } from "preact";
import type { ClanId } from "#games/clans/content/clans";
import { type Subject, subjectOf } from "#games/clans/content/subjects";
import type { TechId } from "#games/clans/content/techs";
import { knows, openTechs, studiesFor, techCost, turnsToLearn } from "#games/clans/rulebook/research";
import { unlocksOf } from "#games/clans/rulebook/unlocks";
import { Fact, Facts, ICONS, Icon, Tooltip, classes, formatNumber } from "#ui";
import ui from "#ui/styles/utilities.module.css";
import { useClans } from "../../context";
import { SubjectPicture } from "../../parts/subject-picture";
import { SubjectTip } from "../../parts/subject-tip";
import { t } from "../../text";
import { nameOf } from "../../words/names";
import { turnsText } from "../parts/figures";
import { Objection, objectionTo } from "../parts/orders";
import styles from "./research.module.css";

const MOST_PICTURES = 3;

export function subjectsOpenedBy(tech: TechId, clan: ClanId): Subject[] {
  const { items, improvements, governments } = unlocksOf(tech, clan);
  return [
    ...governments.map((id): Subject => `governments.${id}`),
    ...items.map(subjectOf),
    ...improvements.map((id): Subject => `improvements.${id}`),
  ];
}

function TechTip({ tech, isAdvised }: { tech: TechId; isAdvised: boolean }): JSX.Element {
  const context = useClans();
  const view = context.view.value;
  const before = studiesFor(view.clan, tech).length - 1;
  return (
    <SubjectTip subject={`techs.${tech}`} clan={view.clan.id}>
      {!knows(view.clan, tech) && (
        <Facts>
          <Fact name={t("clansPages.research.cost")}>{formatNumber(techCost(view, tech))}</Fact>
          <Fact name={t("clansPages.research.learntIn")}>{turnsText(turnsToLearn(view, tech))}</Fact>
        </Facts>
      )}
      {before > 0 && <p class={ui.soft}>{t("clansPages.research.before", { count: before })}</p>}
      {isAdvised && <p class={ui.good}>{t("clansPages.advised")}</p>}
      <Objection text={objectionTo(context, { type: "research", tech })} />
    </SubjectTip>
  );
}

interface TechNodeProps {
  tech: TechId;
  /** What is being studied, in order. */
  way: TechId[];
  isAdvised: boolean;
  onPoint: (tech: TechId | null) => void;
}

export function TechNode({ tech, way, isAdvised, onPoint }: TechNodeProps): JSX.Element {
  const context = useClans();
  const view = context.view.value;
  const { clan } = view;
  const isKnown = knows(clan, tech);
  const step = way.indexOf(tech) + 1;
  const state = isKnown ? "known" : step > 0 ? "chosen" : openTechs(clan).includes(tech) ? "open" : "far";
  const turns = isKnown ? null : turnsToLearn(view, tech);
  const opened = subjectsOpenedBy(tech, clan.id);
  const pictured: Subject[] = opened.length > 0 ? opened.slice(0, MOST_PICTURES) : [`techs.${tech}`];
  const name = nameOf(`techs.${tech}`);
  return (
    <Tooltip content={<TechTip tech={tech} isAdvised={isAdvised} />} placement="right">
      <button
        type="button"
        class={styles.tech}
        data-state={state}
        aria-label={t(`clansPages.research.states.${state}`, { name, step, turns: turnsText(turns) })}
        aria-disabled={isKnown}
        onPointerEnter={() => onPoint(tech)}
        onPointerLeave={() => onPoint(null)}
        onFocus={() => onPoint(tech)}
        onBlur={() => onPoint(null)}
        onClick={({ currentTarget }) =>
          void context.giveFrom(currentTarget, context.commandFor({ type: "research", tech }))
        }
      >
        <strong>{name}</strong>
        <span class={styles.pictures}>
          {pictured.map((subject) => (
            <SubjectPicture key={subject} subject={subject} clan={clan.id} />
          ))}
        </span>
        <span class={classes(styles.turns, ui.count)}>
          {isKnown ? <Icon glyph={ICONS.check} /> : turns !== null && formatNumber(turns)}
        </span>
        {step > 0 && <b class={classes(styles.step, ui.count)}>{formatNumber(step)}</b>}
        {isAdvised && (
          <span class={styles.advised}>
            <Icon glyph={ICONS.star} />
          </span>
        )}
      </button>
    </Tooltip>
  );
}
