import type { ComponentChildren, JSX } from "preact";
import { PEACE_TURNS, type VictoryId, WORLD_DOMINATION } from "#games/clans/content/victory";
import { WONDERS } from "#games/clans/content/wonders";
import { ERA_IDS } from "#games/clans/content/techs";
import { capitalsHeld, dominionOf, lastTurn, peaceRace, teamSeats } from "#games/clans/rulebook/victory";
import type { ClanFacts } from "#games/clans/view/types";
import { type Glyph, Medallion, Meter, formatPercent } from "#ui";
import ui from "#ui/styles/utilities.module.css";
import { useClans, useView } from "../../context";
import { CLANS_ICONS } from "../../icons/icons";
import { Emblem } from "../../parts/emblem";
import { t } from "../../text";
import { aboutOf, nameOf } from "../../words/names";
import { turnsText } from "../parts/figures";
import { brightColourOf } from "../parts/leader";
import { OrderButton } from "../parts/orders";
import { vignettePicture } from "../pictures/vignettes";
import { ScoreTable } from "./score-table";
import styles from "./victory.module.css";

function Victory(props: {
  id: VictoryId;
  icon: Glyph;
  note: string;
  children: ComponentChildren;
}): JSX.Element {
  const { id, icon, note, children } = props;
  const clan = useView((view) => view.clan.id);
  return (
    <section class={styles.victory} data-victory={id}>
      {id !== "score" && <img src={vignettePicture(id, clan)} alt="" />}
      <header>
        <Medallion icon={icon} />
        <h3>{nameOf(`victories.${id}`)}</h3>
        <p class={ui.soft}>{aboutOf(`victories.${id}`)}</p>
      </header>
      {children}
      <p class={styles.note}>{note}</p>
    </section>
  );
}

/** How near each known clan is. A share of 1 wins. */
function Race({ of }: { of: (clan: ClanFacts) => [share: number, words: string] }): JSX.Element {
  const { clans, seat } = useClans().view.value;
  const runners = clans.flatMap((clan) => (clan?.alive ? { clan, place: of(clan) } : []));
  runners.sort((a, b) => b.place[0] - a.place[0]);
  return (
    <ol class={styles.race}>
      {runners.map(({ clan, place: [share, words] }) => (
        <li key={clan.id} aria-current={clan.seat === seat}>
          <Emblem clan={clan.id} />
          <span>{nameOf(`clans.${clan.id}`)}</span>
          <Meter share={share} colour={brightColourOf(clan.id)} />
          <small>{words}</small>
        </li>
      ))}
    </ol>
  );
}

function Domination(): JSX.Element {
  const view = useClans().view.value;
  const all = view.players.length;
  const unmet = view.clans.filter((clan) => !clan).length;
  const placeOf = ({ seat }: ClanFacts): [number, string] => {
    const held = capitalsHeld(view, seat);
    return [held / all, t("clansPages.victory.capitals", { held, all })];
  };
  return (
    <Victory id="domination" icon={CLANS_ICONS.war} note={t("clansPages.victory.unmet", { count: unmet })}>
      <Race of={placeOf} />
    </Victory>
  );
}

function WorldDomination(): JSX.Element {
  const view = useClans().view.value;
  const percent = (whole: number): string => formatPercent(whole / 100);
  const { needed, claimed } = dominionOf(view, view.seat);
  const placeOf = ({ seat }: ClanFacts): [number, string] => {
    const { land, people } = dominionOf(view, seat);
    const words = t("clansPages.victory.dominion", { land: percent(land), people: percent(people) });
    return [Math.min(land, people) / needed, words];
  };
  const note = t(
    claimed < WORLD_DOMINATION.claimed ? "clansPages.victory.unclaimed" : "clansPages.victory.claimed",
    {
      needed: percent(needed),
      claimed: percent(claimed),
      least: percent(WORLD_DOMINATION.claimed),
    },
  );
  return (
    <Victory id="worldDomination" icon={CLANS_ICONS.capital} note={note}>
      <Race of={placeOf} />
    </Victory>
  );
}

/** How much of the bar is for reaching the era of the Great Moot. The rest is for keeping its peace. */
const ERA_SHARE = 0.5;

function WorldPeace(): JSX.Element {
  const view = useClans().view.value;
  const race = peaceRace(view);
  const neededEra = WONDERS.greatMoot.era!;
  const blanks = {
    moot: nameOf("wonders.greatMoot"),
    era: nameOf(`eras.${ERA_IDS[neededEra - 1]!}`),
    turns: turnsText(race?.turnsLeft ?? PEACE_TURNS),
  };
  const placeOf = ({ seat, era }: ClanFacts): [number, string] => {
    if (!race)
      return [
        (ERA_SHARE * Math.min(era, neededEra)) / neededEra,
        t("clansPages.victory.era", { era, needed: neededEra }),
      ];
    if (race.holder !== seat) return [0, t("clansPages.victory.noMoot")];
    if (race.state !== "counting") return [ERA_SHARE, t(`clansHud.race.${race.state}`)];
    return [1 - ((1 - ERA_SHARE) * race.turnsLeft) / PEACE_TURNS, t("clansPages.victory.toGo", blanks)];
  };
  const note = t(race ? `clansPages.victory.races.${race.state}` : "clansPages.victory.unraised", blanks);
  return (
    <Victory id="worldPeace" icon={CLANS_ICONS.peace} note={note}>
      <Race of={placeOf} />
    </Victory>
  );
}

export function VictoryPage(): JSX.Element {
  const { view } = useClans();
  const { turn, seat } = view.value;
  const asks = {
    title: t("clansPages.victory.resign.asks"),
    about: t("clansPages.victory.resign.about"),
    confirm: t("clansPages.victory.resign.name"),
  };
  const hasAllies = teamSeats(view.value, seat).length > 1;
  const note = t(hasAllies ? "clansPages.victory.teams" : "clansPages.victory.turn", {
    turn,
    last: lastTurn(view.value),
  });
  return (
    <div class={styles.victories}>
      <Domination />
      <WorldDomination />
      <WorldPeace />
      <Victory id="score" icon={CLANS_ICONS.score} note={note}>
        <ScoreTable />
        <OrderButton
          order={{ type: "resign" }}
          name={asks.confirm}
          asks={asks}
          variant="danger"
          size="small"
          class={styles.resign}
        />
      </Victory>
    </div>
  );
}
