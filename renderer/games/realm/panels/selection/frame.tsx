import type { ComponentChildren, JSX } from "preact";
import { Button, Fact, type Glyph, ICONS, Medallion, Meter, type Tone, classes, toneClass } from "#ui";
import ui from "#ui/styles/utilities.module.css";
import { t } from "../../text";
import styles from "../styles/over-map.module.css";
import { useRealm } from "../use-realm";
import { outOf } from "../words";

interface FrameProps {
  icon: Glyph;
  /** Shown in place of the icon. */
  picture?: ComponentChildren;
  title: string;
  /** What it is, for a thing whose title is a name of its own. */
  kind?: string;
  status?: string;
  tone?: Tone;
  children?: ComponentChildren;
}

export function Frame({ icon, picture, title, kind, status, tone, children }: FrameProps): JSX.Element {
  const { selection } = useRealm();
  return (
    <section
      class={classes(styles.selection, ui.framed)}
      data-part="selection"
      data-surface="ink"
      aria-label={t("realm.selection.title")}
    >
      <header>
        {picture ?? <Medallion icon={icon} />}
        <div>
          {kind && <p class={styles.selectionKind}>{kind}</p>}
          <h2>{title}</h2>
          {status && <p class={tone ? toneClass(tone) : ui.soft}>{status}</p>}
        </div>
      </header>
      <div class={styles.selectionBody} data-focus-first>
        {children}
      </div>
      <Button
        variant="quiet"
        class={styles.selectionClose}
        icon={ICONS.close}
        aria-label={t("realm.selection.close")}
        onClick={() => (selection.value = null)}
      />
    </section>
  );
}

export function Gauge(props: { name: string; have: number; most: number; colour: string }): JSX.Element {
  return (
    <Fact name={props.name}>
      <span class={styles.gauge}>
        <Meter share={props.have / props.most} colour={props.colour} />
        <span class={ui.count}>{outOf(Math.ceil(props.have), props.most)}</span>
      </span>
    </Fact>
  );
}

type HealthProps = { of: { hp: number; mostHp: number }; colour?: string };

export function Health({ of, colour = "var(--good)" }: HealthProps): JSX.Element {
  return <Gauge name={t("realm.facts.health")} have={of.hp} most={of.mostHp} colour={colour} />;
}
