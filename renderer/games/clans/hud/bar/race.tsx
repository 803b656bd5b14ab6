import type { JSX } from "preact";
import { isFriend } from "#games/clans/rulebook/board";
import { capitalsHeld, dominionOf, peaceRace } from "#games/clans/rulebook/victory";
import type { ClanFacts, ClansView } from "#games/clans/view/types";
import { keyLabel } from "#input/actions";
import { Fact, Facts, Tip, type Tone, classes, formatNumber, toneClass } from "#ui";
import ui from "#ui/styles/utilities.module.css";
import { useClans } from "../../context";
import { CLANS_ICONS } from "../../icons/icons";
import { t } from "../../text";
import { nameOf, seatName } from "../../words/names";
import { percent } from "../../words/numbers";
import { outOf, turnsText } from "../words";
import styles from "./bar.module.css";
import { Readout } from "./readout";

/** The living clans that are known, highest score first. */
function rankingOf({ clans }: ClansView): ClanFacts[] {
  return clans
    .flatMap((clan) => (clan?.alive ? clan : []))
    .sort((a, b) => b.standing.score - a.standing.score);
}

/** The one thing most worth knowing of the race. */
function headlineOf(view: ClansView): [words: string, tone: Tone] {
  const peace = peaceRace(view);
  if (peace?.state === "counting" && !view.result)
    return [
      t("clansHud.race.peace", { count: peace.turnsLeft }),
      peace.holder === view.seat ? "good" : "danger",
    ];
  // The best of a team wins for all of it.
  const ranking = rankingOf(view);
  const rival = ranking.find(({ seat }) => !isFriend(view, seat));
  if (!rival) return [t("clansHud.race.alone"), "plain"];
  const lead = (ranking.find(({ seat }) => isFriend(view, seat))?.standing.score ?? 0) - rival.standing.score;
  if (lead === 0) return [t("clansHud.race.level"), "plain"];
  return lead > 0
    ? [t("clansHud.race.leads", { points: lead }), "good"]
    : [t("clansHud.race.trails", { points: -lead }), "warning"];
}

function RaceTip(): JSX.Element {
  const view = useClans().view.value;
  const dominion = dominionOf(view, view.seat);
  const peace = peaceRace(view);
  const unmet = view.clans.filter((clan) => clan === null).length;
  const share = (part: number): string =>
    t("clansHud.race.share", { share: percent(part), needed: percent(dominion.needed) });
  return (
    <Tip title={t("clansHud.race.name")} keyName={keyLabel("openVictory")}>
      <Facts>
        {rankingOf(view).map(({ seat, standing: { score } }) => (
          <Fact key={seat} name={seatName(view, seat)}>
            {seat === view.seat ? <strong>{formatNumber(score)}</strong> : formatNumber(score)}
          </Fact>
        ))}
      </Facts>
      {unmet > 0 && <p class={ui.soft}>{t("clansHud.race.unmet", { count: unmet })}</p>}
      <h4>{nameOf("victories.domination")}</h4>
      <Facts>
        <Fact name={t("clansHud.race.capitals")}>
          {outOf(capitalsHeld(view, view.seat), view.players.length)}
        </Fact>
      </Facts>
      <h4>{nameOf("victories.worldDomination")}</h4>
      <Facts>
        <Fact name={t("clansHud.race.land")}>{share(dominion.land)}</Fact>
        <Fact name={t("clansHud.race.people")}>{share(dominion.people)}</Fact>
      </Facts>
      {peace && (
        <>
          <h4>{nameOf("victories.worldPeace")}</h4>
          <Facts>
            <Fact name={peace.holder === null ? nameOf("wonders.greatMoot") : seatName(view, peace.holder)}>
              {peace.state === "counting" ? turnsText(peace.turnsLeft) : t(`clansHud.race.${peace.state}`)}
            </Fact>
          </Facts>
        </>
      )}
    </Tip>
  );
}

export function Race(): JSX.Element {
  const view = useClans().view.value;
  const [words, tone] = headlineOf(view);
  const score = formatNumber(view.clans[view.seat]!.standing.score);
  return (
    <Readout
      id="race"
      name={t("clansHud.race.name")}
      icon={CLANS_ICONS.victory}
      colour="var(--brass)"
      tip={<RaceTip />}
      opens="victory"
    >
      <span class={styles.title}>{t("clansHud.race.score", { score })}</span>
      <span class={classes(styles.under, toneClass(tone) ?? ui.soft)}>{words}</span>
    </Readout>
  );
}
