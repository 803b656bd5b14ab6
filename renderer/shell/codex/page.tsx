import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Entry, Illustration } from "#kit/codex/types";
import { t } from "#locales/text";
import { Icon, Medallion } from "#ui";
import controlsStyles from "#ui/styles/controls.module.css";
import ui from "#ui/styles/utilities.module.css";
import type { Codex } from "./codex";
import styles from "./codex.module.css";

interface PageProps {
  codex: Codex;
  entry: Entry;
  onFollow: (entry: Entry) => void;
  /** Shown beside the heading. */
  children: ComponentChildren;
}

function IllustrationCanvas({ illustration }: { illustration: Illustration }): JSX.Element {
  const canvas = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => {
    const sheet = canvas.current!;
    sheet.width = Math.max(1, Math.round(sheet.clientWidth * devicePixelRatio));
    sheet.height = Math.max(1, Math.round(sheet.clientHeight * devicePixelRatio));
    illustration(sheet.getContext("2d")!);
  }, [illustration]);
  return <canvas ref={canvas} class={styles.codexIllustration} aria-hidden="true" />;
}

export function Page({ codex, entry, onFollow, children }: PageProps): JSX.Element {
  const page = useRef<HTMLElement>(null);
  useLayoutEffect(() => page.current!.scrollTo(0, 0), [entry]);

  const linkTo = (target: Entry | undefined, words: string): ComponentChildren =>
    target && target !== entry ? (
      <button type="button" class={styles.codexLink} onClick={() => onFollow(target)}>
        {words}
      </button>
    ) : (
      words
    );
  const prose = (text: string): ComponentChildren =>
    codex.spansOf(text, entry).map((span) => linkTo(span.link, span.text));
  const related = codex.relatedTo(entry);

  return (
    <article
      ref={page}
      class={styles.codexPage}
      data-part="codex-page"
      data-surface="parchment"
      aria-label={entry.name}
      tabIndex={0}
    >
      <header>
        <Medallion icon={entry.icon} />
        <div>
          <small class={ui.soft}>{codex.chapterOf(entry).name}</small>
          <h3>{entry.name}</h3>
        </div>
        {children}
      </header>
      {entry.illustration && <IllustrationCanvas illustration={entry.illustration} />}
      <p class={styles.codexAbout}>{prose(entry.about)}</p>
      {entry.sections.map(({ title, text, figures, gap }, index) => (
        <section key={index} data-gap={gap}>
          {title && <h4 class={ui.ruled}>{title}</h4>}
          {text && <p>{prose(text)}</p>}
          {figures && (
            <dl class={controlsStyles.facts} data-part="facts">
              {figures.map(({ name, value, link }, place) => (
                <div key={place}>
                  <dt>{linkTo(codex.find(link), name)}</dt>
                  <dd>{value}</dd>
                </div>
              ))}
            </dl>
          )}
        </section>
      ))}
      {related.length > 0 && (
        <section>
          <h4 class={ui.ruled}>{t("codex.seeAlso")}</h4>
          <ul class={styles.codexRelated}>
            {related.map((other) => (
              <li key={other.id}>
                <button type="button" onClick={() => onFollow(other)}>
                  <Icon glyph={other.icon} />
                  {other.name}
                </button>
              </li>
            ))}
          </ul>
        </section>
      )}
    </article>
  );
}
