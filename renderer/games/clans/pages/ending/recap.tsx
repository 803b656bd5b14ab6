import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { keysOf } from "#core/objects";
import type { Clan } from "#games/clans/state/entities";
import type { ClansReports, ClansView } from "#games/clans/view/types";
import type { GraphData } from "#kit/history/curves";
import { Graph } from "#kit/history/graph";
import { Results } from "#kit/history/results";
import { type Glyph, formatNumber } from "#ui";
import ui from "#ui/styles/utilities.module.css";
import { useReport, useView } from "../../context";
import { CLANS_ICONS } from "../../icons/icons";
import { t } from "../../text";
import { nameOf } from "../../words/names";
import { brightColourOf } from "../parts/leader";
import styles from "./ending.module.css";

const DEEDS = {
  founded: CLANS_ICONS.found,
  captures: CLANS_ICONS.war,
  kills: CLANS_ICONS.attack,
  losses: CLANS_ICONS.disband,
  lairs: CLANS_ICONS.lair,
  crafted: CLANS_ICONS.treasure,
  goldenAges: CLANS_ICONS.goldenAge,
} satisfies Partial<Record<keyof Clan["deeds"] | "goldenAges", Glyph>>;

export function Deeds(): JSX.Element {
  const { deeds, goldenAges } = useView((view) => view.clan);
  const counts = { ...deeds, goldenAges };
  const cards = keysOf(DEEDS).map((id) => ({
    id,
    icon: DEEDS[id],
    name: t(`clansPages.ending.deeds.${id}`),
    value: counts[id],
    format: formatNumber,
    better: null,
    best: null,
    isRecord: false,
  }));
  return <Results cards={cards} />;
}

/** Every clan is sampled on the same turns. Each curve's colour is the property that is named for its clan. */
function scoresOf(history: ClansReports["history"], clans: ClansView["clans"]): GraphData {
  return {
    title: t("clansPages.ending.graph"),
    times: history.find((each) => each !== null)!.ticks,
    inTurns: true,
    format: formatNumber,
    curves: clans.flatMap((clan, seat) =>
      clan && history[seat]
        ? { name: nameOf(`clans.${clan.id}`), colour: clan.id, values: history[seat].series.score }
        : [],
    ),
  };
}

export function ScoreGraph(): JSX.Element {
  const history = useReport("history");
  const clans = useView((view) => view.clans);
  const graph = useMemo(() => history && scoresOf(history, clans), [history, clans]);
  const colours = Object.fromEntries(
    clans.flatMap((clan) => (clan ? [[`--${clan.id}`, brightColourOf(clan.id)]] : [])),
  );
  return (
    <div class={styles.graph} style={colours}>
      <h3 class={ui.ruled}>{t("clansPages.ending.graph")}</h3>
      {graph && <Graph graph={graph} />}
    </div>
  );
}
