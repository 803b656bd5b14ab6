import type { Placement } from "@floating-ui/dom";
import type { ComponentChildren, JSX } from "preact";
import type { ClanId } from "#games/clans/content/clans";
import type { Subject } from "#games/clans/content/subjects";
import { Prompt } from "#input/prompt";
import { Icon, TipTerm, toneClass } from "#ui";
import ui from "#ui/styles/utilities.module.css";
import { t } from "../text";
import { type Marked, unmark } from "../words/marks";
import { aboutOf, nameOf } from "../words/names";
import { sheetOf } from "../words/sheets/sheets";
import { Gains } from "./gains";
import styles from "./parts.module.css";
import { SubjectPicture } from "./subject-picture";

interface SubjectProps {
  subject: Subject;
  /** Whose colours its picture wears, and whose own units and buildings it lists. */
  clan?: ClanId;
}

/** A subject's name, with its tip. It takes the focus, so it does not belong inside a button. */
export function Term({ subject, clan, placement }: SubjectProps & { placement?: Placement }): JSX.Element {
  return (
    <TipTerm content={<SubjectTip subject={subject} clan={clan} />} placement={placement}>
      {nameOf(subject)}
    </TipTerm>
  );
}

/** All that the tables say of a subject, and then any `children`: what it would cost here, or why it cannot be had. */
export function SubjectTip({
  subject,
  clan,
  children,
}: SubjectProps & { children?: ComponentChildren }): JSX.Element {
  const { kind, yields, figures = [], rules = [], rows = [] } = sheetOf(subject, clan);
  const withTerms = (text: Marked): ComponentChildren =>
    unmark(text, (each) => <Term subject={each} clan={clan} />);
  return (
    <div class={styles.tip} data-part="subject-tip">
      <div class={styles.heading}>
        <SubjectPicture subject={subject} clan={clan} />
        <div>
          <strong>{nameOf(subject)}</strong>
          {kind && <small class={ui.soft}>{kind}</small>}
        </div>
        {yields && <Gains gains={yields} />}
      </div>
      {figures.length > 0 && (
        <ul class={styles.figures}>
          {figures.map(({ name, icon, value }) => (
            <li key={name}>
              <Icon glyph={icon} />
              <b>{value}</b>
              <small class={ui.soft}>{name}</small>
            </li>
          ))}
        </ul>
      )}
      {rules.length > 0 && (
        <ul class={styles.rules}>
          {rules.map(({ text, tone }) => (
            <li key={text} class={toneClass(tone)}>
              {withTerms(text)}
            </li>
          ))}
        </ul>
      )}
      {rows.length > 0 && (
        <dl class={styles.rows}>
          {rows.map(({ name, text }) => (
            <div key={name + text}>
              <dt class={ui.soft}>{name}</dt>
              <dd>{withTerms(text)}</dd>
            </div>
          ))}
        </dl>
      )}
      <p class={styles.about}>{aboutOf(subject)}</p>
      {children}
      <small class={styles.wayIn}>
        <Prompt action="enterTip" />
        {t("clans.tips.enter")}
      </small>
    </div>
  );
}
