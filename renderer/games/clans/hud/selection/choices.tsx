// A titled row of cards over the orders, each of which gives one.
import type { ComponentChildren, JSX } from "preact";
import type { Order } from "#games/clans/commands/schema";
import type { Subject } from "#games/clans/content/subjects";
import { judge } from "#games/clans/rulebook/judge/judge";
import { WhyNot } from "#kit/command-button";
import { Tooltip } from "#ui";
import ui from "#ui/styles/utilities.module.css";
import { useClans } from "../../context";
import { SubjectPicture } from "../../parts/subject-picture";
import { SubjectTip } from "../../parts/subject-tip";
import { nameOf } from "../../words/names";
import styles from "./trays.module.css";

export function Choices(props: { title: string; note?: string; children: ComponentChildren }): JSX.Element {
  return (
    <section class={styles.choices} data-part="choices" data-surface="ink" aria-label={props.title}>
      <header>
        <h3>{props.title}</h3>
        {props.note && <p class={ui.soft}>{props.note}</p>}
      </header>
      <div class={styles.cards}>{props.children}</div>
    </section>
  );
}

interface ChoiceCardProps {
  order: Order;
  subject: Subject;
  /** In place of the subject's. */
  name?: string;
  isOn?: boolean;
  /** In its tooltip, in place of all that the tables say of the subject. */
  tip?: ComponentChildren;
  /** Told as the pointer or the focus comes and goes. */
  onWeigh?(isWeighed: boolean): void;
  onTaken?(): void;
  children: ComponentChildren;
}

export function ChoiceCard(props: ChoiceCardProps): JSX.Element {
  const { order, subject, name = nameOf(subject), isOn, onWeigh, onTaken, children } = props;
  const context = useClans();
  const refusal = judge(context.view.value, order);
  const tip = (
    <div class={ui.stack}>
      {props.tip ?? <SubjectTip subject={subject} />}
      <WhyNot refusal={refusal} />
    </div>
  );
  const give = async (button: Element): Promise<void> => {
    if (await context.giveFrom(button, context.commandFor(order))) onTaken?.();
  };
  return (
    <Tooltip content={tip}>
      <button
        type="button"
        class={styles.card}
        aria-pressed={isOn}
        aria-disabled={refusal !== null}
        onPointerEnter={() => onWeigh?.(true)}
        onPointerLeave={() => onWeigh?.(false)}
        onFocus={() => onWeigh?.(true)}
        onBlur={() => onWeigh?.(false)}
        onClick={(event) => void give(event.currentTarget)}
      >
        <SubjectPicture subject={subject} />
        <span class={styles.cardWords}>
          <strong>{name}</strong>
          {children}
        </span>
      </button>
    </Tooltip>
  );
}
