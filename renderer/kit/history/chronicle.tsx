// A run's story as a list, for any game. The game words each line.
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { t } from "#locales/text";
import { type Glyph, ICONS, Icon, SideTabs, type SideTab, type Tone, classes } from "#ui";
import { formatTimes } from "#ui/numbers";
import ui from "#ui/styles/utilities.module.css";
import styles from "./history.module.css";

export interface ChronicleRow {
  /** Stays the same as the list grows. */
  key: string;
  /** The time on the clock, or the turn. */
  when: string;
  topic: string;
  icon: Glyph;
  tone?: Tone;
  text: string;
  detail?: string;
  times: number;
  /** Makes the line a button. */
  visit?: () => void;
}

function Row({ when, icon, tone, text, detail, times, visit }: Omit<ChronicleRow, "key">): JSX.Element {
  const Tag = visit ? "button" : "div";
  return (
    <li>
      <Tag class={styles.chronicleLine} data-part="chronicle-line" data-tone={tone} onClick={visit}>
        <time class={classes(ui.count, ui.soft)}>{when}</time>
        <Icon glyph={icon} />
        <span>
          {text} {times > 1 && <b class={ui.count}>{formatTimes(times)}</b>}{" "}
          {detail && <i class={ui.soft}>{detail}</i>}
        </span>
        {visit && (
          <span class={styles.chronicleVisit}>
            {t("history.chronicle.visit")}
            <Icon glyph={ICONS.onward} />
          </span>
        )}
      </Tag>
    </li>
  );
}

export function ChronicleList({ lines }: { lines: ChronicleRow[] }): JSX.Element {
  return (
    <ol>
      {lines.map(({ key, ...line }) => (
        <Row key={key} {...line} />
      ))}
    </ol>
  );
}

type ChronicleProps = { lines: ChronicleRow[]; topics: SideTab<string>[] };

/** `lines` are the oldest first, and are shown the newest first. */
export function Chronicle({ lines, topics }: ChronicleProps): JSX.Element {
  const [topic, setTopic] = useState("all");
  const pages = [{ id: "all", name: t("history.chronicle.all"), icon: ICONS.quill }, ...topics];
  const shown = lines.filter((line) => topic === "all" || line.topic === topic).reverse();
  return (
    <SideTabs pages={pages} shown={topic} onChoose={setTopic}>
      {shown.length > 0 ? (
        <ChronicleList lines={shown} />
      ) : (
        <p class={ui.empty}>
          <Icon glyph={ICONS.quill} />
          {t("history.chronicle.empty")}
        </p>
      )}
    </SideTabs>
  );
}
