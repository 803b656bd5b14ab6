import type { JSX } from "preact";
import { keyLabel } from "#input/actions";
import { TopBar } from "#kit/top-bar";
import { Tooltip } from "#ui";
import { IconButton } from "#ui/icon-button";
import { useClans, useView } from "../context";
import { CLANS_ICONS } from "../icons/icons";
import { Emblem } from "../parts/emblem";
import { SubjectTip } from "../parts/subject-tip";
import { t } from "../text";
import { nameOf } from "../words/names";
import { PAGE_ACTIONS } from "./actions";
import styles from "./bar/bar.module.css";
import { Calendar } from "./bar/calendar";
import { Gold } from "./bar/gold";
import { GoldenAge, Happiness } from "./bar/happiness";
import { Race } from "./bar/race";
import { Science } from "./bar/science";
import { Supplies } from "./bar/supplies";

const PAGE_ICONS = [
  ["government", CLANS_ICONS.government],
  ["treasury", CLANS_ICONS.treasure],
  ["clans", CLANS_ICONS.clans],
  ["chronicle", CLANS_ICONS.chronicle],
] as const;

function PageButtons(): JSX.Element {
  const { page } = useClans();
  return (
    <div class={styles.pages}>
      {PAGE_ICONS.map(([id, icon]) => (
        <IconButton
          key={id}
          label={t(`clansHud.pages.${id}`)}
          icon={icon}
          keyName={keyLabel(PAGE_ACTIONS[id])}
          onClick={() => (page.value = id)}
        />
      ))}
    </div>
  );
}

function OwnEmblem(): JSX.Element {
  const id = useView(({ clan }) => clan.id);
  return (
    <Tooltip content={<SubjectTip subject={`clans.${id}`} />} placement="bottom">
      <div class={styles.emblem} role="group" tabIndex={0} aria-label={nameOf(`clans.${id}`)}>
        <Emblem clan={id} />
      </div>
    </Tooltip>
  );
}

export function ClansTopBar(): JSX.Element {
  return (
    <TopBar class={styles.bar} label={t("clansHud.bar")} buttons={<PageButtons />} pauses={false}>
      <div class={styles.readouts}>
        <OwnEmblem />
        <Gold />
        <Science />
        <Happiness />
        <GoldenAge />
        <Supplies />
        <Race />
        <Calendar />
      </div>
    </TopBar>
  );
}
