import { signal } from "@preact/signals";
import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { device } from "#input/device";
import type { Chapter, Entry } from "#kit/codex/types";
import { t } from "#locales/text";
import { Button, type Glyph, ICONS, Icon, TextField, announce } from "#ui";
import ui from "#ui/styles/utilities.module.css";
import { Codex } from "./codex";
import styles from "./codex.module.css";
import { Page } from "./page";

const LONGEST_QUERY = 60;

/** The codex opens again where it was closed. */
const bookmark = signal<string | undefined>(undefined);

interface LineProps {
  name: string;
  icon: Glyph;
  emblem?: () => string;
  aside?: string;
  gap?: boolean;
  current: boolean;
  /** A list is one stop for Tab. Arrows move within it. */
  tabStop: boolean;
  onClick: () => void;
}

function Line({ name, icon, emblem, aside, gap, current, tabStop, onClick }: LineProps): JSX.Element {
  const button = useRef<HTMLButtonElement>(null);
  useLayoutEffect(() => {
    if (current) button.current!.scrollIntoView({ block: "nearest" });
  }, [current]);
  return (
    <li>
      <button
        ref={button}
        type="button"
        aria-current={current}
        data-gap={gap}
        tabIndex={tabStop ? 0 : -1}
        onClick={onClick}
      >
        {emblem ? <img src={emblem()} alt="" /> : <Icon glyph={icon} />}
        <span>
          {name}
          {aside && <small>{aside}</small>}
        </span>
      </button>
    </li>
  );
}

export function Book({ chapters }: { chapters: Chapter[] }): JSX.Element {
  const codex = useMemo(() => new Codex(chapters), [chapters]);
  const [query, setQuery] = useState("");
  const [trail, setTrail] = useState<Entry[]>([]);
  const book = useRef<HTMLDivElement>(null);
  const entry = codex.find(bookmark.value) ?? codex.entries[0]!;
  const chapter = codex.chapterOf(entry);
  const searching = query.trim() !== "";
  const listed = searching ? codex.search(query) : chapter.entries;

  const focusOn = (part: string): void => book.current!.querySelector<HTMLElement>(part)?.focus();
  useLayoutEffect(() => focusOn(device.peek() === "gamepad" ? "[aria-current=true]" : "input"), []);

  const turnTo = (next: Entry): void => {
    bookmark.value = next.id;
    setTrail([]);
  };
  const search = (words: string): void => {
    setQuery(words);
    if (words.trim() === "") return;
    const found = codex.search(words);
    announce(t("codex.found", { count: found.length }));
    if (found[0]) turnTo(found[0]);
  };
  /** The link that had the focus goes with its page, so the focus goes to the new one. */
  const follow = (next: Entry, nextTrail: Entry[]): void => {
    bookmark.value = next.id;
    setTrail(nextTrail);
    setQuery("");
    focusOn("[data-part=codex-page]");
  };
  const cameFrom = trail.at(-1);

  return (
    <div ref={book} class={styles.codex}>
      <TextField
        label={t("codex.search")}
        placeholder={t("codex.searchFor")}
        maxLength={LONGEST_QUERY}
        value={query}
        onChange={search}
        onEnter={() => focusOn("[data-part=codex-page]")}
      />
      <nav class={styles.codexChapters} aria-label={t("codex.chapters")}>
        <ul>
          {chapters.map((other) => (
            <Line
              key={other.name}
              name={other.name}
              icon={other.icon}
              current={other === chapter && !searching}
              tabStop={other === chapter}
              onClick={() => {
                setQuery("");
                turnTo(other.entries[0]!);
              }}
            />
          ))}
        </ul>
      </nav>
      <nav class={styles.codexEntries} aria-label={t("codex.entries")}>
        <ul>
          {listed.map((other, index) => (
            <Line
              key={other.id}
              name={other.name}
              icon={other.icon}
              emblem={other.emblem}
              gap={other.gap}
              aside={searching ? codex.chapterOf(other).name : undefined}
              current={other === entry}
              tabStop={listed.includes(entry) ? other === entry : index === 0}
              onClick={() => turnTo(other)}
            />
          ))}
        </ul>
        {listed.length === 0 && <p class={ui.soft}>{t("codex.nothing")}</p>}
      </nav>
      <Page codex={codex} entry={entry} onFollow={(next) => follow(next, [...trail, entry])}>
        {cameFrom && (
          <Button
            size="small"
            icon={ICONS.back}
            data-repeats
            onClick={() => follow(cameFrom, trail.slice(0, -1))}
          >
            {t("codex.back", { name: cameFrom.name })}
          </Button>
        )}
      </Page>
    </div>
  );
}
