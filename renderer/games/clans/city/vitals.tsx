// How a city grows, spreads, trades and stands. Each opens into what lies behind it.
import type { ComponentChildren, JSX } from "preact";
import { foodToGrow } from "#games/clans/content/cities";
import { nextClaim } from "#games/clans/rulebook/citizens";
import { cityLedger, nextClaimCost, turnsToGather, turnsToGrow } from "#games/clans/rulebook/city";
import { groundAt } from "#games/clans/rulebook/ground";
import { ownKindOf } from "#games/clans/rulebook/production";
import { isBesieged } from "#games/clans/rulebook/rest";
import { cityHealth, cityStrength } from "#games/clans/rulebook/strength";
import { routeGold, routeStanding } from "#games/clans/rulebook/trade";
import type { City } from "#games/clans/state/entities";
import { type Glyph, Icon, Meter, Tip, Tooltip, formatDecimal, formatSigned } from "#ui";
import ui from "#ui/styles/utilities.module.css";
import { useClans } from "../context";
import { CLANS_ICONS, YIELD_COLOURS } from "../icons/icons";
import { turnsText } from "../pages/parts/figures";
import { Lines } from "../parts/lines";
import { t } from "../text";
import { itemName, nameOf } from "../words/names";
import styles from "./city.module.css";

interface VitalProps {
  id: "growth" | "borders" | "trade" | "defence";
  icon: Glyph;
  colour: string;
  words: string;
  share?: number;
  isAlarming?: boolean;
  /** For its tooltip. */
  children: ComponentChildren;
}

function Vital({ id, icon, colour, words, share, isAlarming, children }: VitalProps): JSX.Element {
  const name = t(`clansCity.${id}.name`);
  return (
    <Tooltip content={<Tip title={name}>{children}</Tip>} placement="left">
      <div class={styles.vital} role="group" aria-label={name} tabIndex={0}>
        <Icon glyph={icon} colour={colour} />
        <span class={isAlarming ? ui.danger : undefined}>{words}</span>
        {share !== undefined && <Meter share={share} colour={colour} />}
      </div>
    </Tooltip>
  );
}

function Growth({ city }: { city: City }): JSX.Element {
  const view = useClans().view.value;
  const { growth } = cityLedger(view, city);
  const needed = foodToGrow(city.size);
  const state = growth > 0 ? "grows" : growth < 0 ? "starves" : "stands";
  return (
    <Vital
      id="growth"
      icon={CLANS_ICONS.citizen}
      colour={YIELD_COLOURS.food}
      words={t(`clansCity.growth.${state}`, { turns: turnsText(turnsToGrow(view, city)) })}
      share={city.food / needed}
      isAlarming={growth < 0}
    >
      <p>{t("clansCity.growth.about", { stored: city.food, needed, rate: formatSigned(growth) })}</p>
      <p class={ui.soft}>{t("clansCity.growth.pinning")}</p>
    </Vital>
  );
}

function Borders({ city }: { city: City }): JSX.Element {
  const view = useClans().view.value;
  const [hex, needed] = [nextClaim(view, city), nextClaimCost(view, city)];
  const rate = cityLedger(view, city).yields.culture;
  const turns = hex === undefined ? null : turnsToGather(needed - city.culture, rate);
  const ground = hex === undefined ? undefined : groundAt(view, hex);
  const land = ground && nameOf(ground.resource ? `resources.${ground.resource}` : `biomes.${ground.biome}`);
  return (
    <Vital
      id="borders"
      icon={CLANS_ICONS.culture}
      colour={YIELD_COLOURS.culture}
      words={
        turns === null
          ? t("clansCity.borders.stand")
          : t("clansCity.borders.spread", { turns: turnsText(turns) })
      }
      share={ground ? city.culture / needed : 0}
    >
      <p>
        {land
          ? t("clansCity.borders.about", { stored: city.culture, needed, rate: formatSigned(rate), land })
          : t("clansCity.borders.full")}
      </p>
    </Vital>
  );
}

function Defence({ city }: { city: City }): JSX.Element {
  const view = useClans().view.value;
  const { base, modifiers, total } = cityStrength(view, city);
  const blanks = { strength: formatDecimal(total, 0), health: city.health, most: cityHealth(city) };
  return (
    <Vital
      id="defence"
      icon={CLANS_ICONS.strength}
      colour={city.health < blanks.most ? "var(--danger)" : "var(--brass)"}
      words={t("clansCity.defence.words", blanks)}
      share={city.health / blanks.most}
      isAlarming={isBesieged(view, city)}
    >
      <Lines lines={base} />
      {modifiers.length > 0 && <Lines lines={modifiers} unit="percent" />}
      <p>{t("clansCity.defence.about", blanks)}</p>
      {isBesieged(view, city) && <p class={ui.danger}>{t("clansCity.defence.besieged")}</p>}
    </Vital>
  );
}

function Trade({ city }: { city: City }): JSX.Element {
  const view = useClans().view.value;
  const standing = routeStanding(view, city);
  const blanks = {
    gold: formatSigned(routeGold(view, city)),
    market: itemName(ownKindOf(view.clan.id, "marketplace")),
  };
  return (
    <Vital
      id="trade"
      icon={CLANS_ICONS.route}
      colour={standing === "open" ? YIELD_COLOURS.gold : "var(--text-soft)"}
      words={t(`clansCity.trade.${standing}`, blanks)}
    >
      <p>{t("clansCity.trade.about", blanks)}</p>
      {standing !== "capital" && <p>{t("clansCity.trade.pays", blanks)}</p>}
    </Vital>
  );
}

export function Vitals({ city }: { city: City }): JSX.Element {
  return (
    <div class={styles.vitals}>
      {city.unrest > 0 && (
        <p class={styles.unrest}>{t("clansCity.unrest", { turns: turnsText(city.unrest) })}</p>
      )}
      <Growth city={city} />
      <Borders city={city} />
      <Defence city={city} />
      <Trade city={city} />
    </div>
  );
}
