import type { JSX } from "preact";
import type { Hex } from "#core/hex";
import { type Ground, UNKNOWN, isImprovement } from "#games/clans/content/ground";
import { isWonder } from "#games/clans/content/items";
import { type Subject, subjectOf } from "#games/clans/content/subjects";
import { cityAt, unitsAt } from "#games/clans/rulebook/board";
import { formationOf } from "#games/clans/rulebook/formations/members";
import { groundAt } from "#games/clans/rulebook/ground";
import { carriersAt } from "#games/clans/rulebook/post/posts";
import { cityHealth, cityStrength, coverAt } from "#games/clans/rulebook/strength";
import { hexLines, isWorkable } from "#games/clans/rulebook/yields";
import type { CityFacts } from "#games/clans/state/entities";
import type { ClansView } from "#games/clans/view/types";
import { ICONS, Icon, formatDecimal, formatNumber } from "#ui";
import ui from "#ui/styles/utilities.module.css";
import { villagePicture } from "../../art/places/pictures";
import { useClans } from "../../context";
import { CLANS_ICONS } from "../../icons/icons";
import { GainLines, Lines } from "../../parts/lines";
import { SubjectPicture } from "../../parts/subject-picture";
import { Term } from "../../parts/subject-tip";
import { t } from "../../text";
import { cityName, seatName } from "../../words/names";
import { postFactsAt } from "../../words/post";
import { CityPicture } from "../city-picture";
import { FormationCard } from "./formation-card";
import { Allegiance, Figure, Heading, HealthBar } from "./frame";
import styles from "./panel.module.css";
import { UnitCard } from "./unit-card";

function CityCard({ city }: { city: CityFacts }): JSX.Element {
  const view = useClans().view.value;
  const { base, modifiers, total } = cityStrength(view, city);
  const lines = (
    <>
      <Lines lines={base} />
      {modifiers.length > 0 && <Lines lines={modifiers} unit="percent" />}
    </>
  );
  return (
    <>
      <Heading picture={<CityPicture city={city} />} title={cityName(city.name)}>
        <Allegiance seat={city.seat} />
        <HealthBar health={city.health} most={cityHealth(city)} />
      </Heading>
      <div class={styles.figures}>
        <Figure name={t("clansHud.hex.cityStrength")} icon={CLANS_ICONS.strength} about={lines}>
          <span class={ui.count}>{formatDecimal(total, 1)}</span>
        </Figure>
        <Figure name={t("clansHud.hex.citizens")} icon={CLANS_ICONS.citizen}>
          <span class={ui.count}>{formatNumber(city.size)}</span>
        </Figure>
      </div>
    </>
  );
}

/** What is on the hex that no line of its yields names. */
function fixturesOn(view: ClansView, hex: Hex): Subject[] {
  const ground = groundAt(view, hex);
  const { works, pillaged, road, resource } = ground;
  const built = view.cities.flatMap((city) =>
    city.built.filter((each) => each.hex === hex).map(({ id }) => id),
  );
  const subjects = new Set([...built, ...(isWonder(works) ? [works] : [])].map(subjectOf));
  if (isImprovement(works) && pillaged) subjects.add(`improvements.${works}`);
  if (resource && !isWorkable(ground)) subjects.add(`resources.${resource}`);
  if (road) subjects.add(ground.postRoad ? "improvements.postRoad" : "improvements.road");
  if (ground.wire) subjects.add("improvements.telegraphLine");
  for (const { kind } of carriersAt(view, hex)) subjects.add(`couriers.${kind}`);
  return [...subjects];
}

function GroundPicture({ biome, resource, works }: Ground): JSX.Element {
  if (works === "village") return <img src={villagePicture()} alt="" draggable={false} />;
  if (works === "lair") return <Icon glyph={CLANS_ICONS.lair} />;
  if (isWonder(works)) return <SubjectPicture subject={`wonders.${works}`} />;
  if (resource) return <SubjectPicture subject={`resources.${resource}`} />;
  return <SubjectPicture subject={isImprovement(works) ? `improvements.${works}` : `biomes.${biome}`} />;
}

function GroundCard({ hex }: { hex: Hex }): JSX.Element {
  const view = useClans().view.value;
  const ground = groundAt(view, hex);
  const { biome, relief, works, pillaged } = ground;
  const owner = ground.owner === null ? t("clansHud.hex.unclaimed") : seatName(view, ground.owner);
  const [fixtures, cover] = [fixturesOn(view, hex), coverAt(view, hex)];
  return (
    <>
      <Heading
        picture={<GroundPicture {...ground} />}
        title={<Term subject={relief === "mountain" ? "lines.mountain" : `biomes.${biome}`} />}
      >
        <p class={ui.soft}>{view.sight[hex] ? owner : t("clansHud.hex.remembered", { owner })}</p>
      </Heading>
      {(works === "village" || works === "lair") && (
        <p>
          <strong>{t(`clansHud.hex.${works}`)}</strong> {t(`clansHud.hex.${works}About`)}
        </p>
      )}
      {postFactsAt(view, hex).map((fact) => (
        <p key={fact}>{fact}</p>
      ))}
      {fixtures.length > 0 && (
        <ul class={styles.terms}>
          {pillaged && <li class={ui.danger}>{t("clansHud.hex.pillaged")}</li>}
          {fixtures.map((subject) => (
            <li key={subject}>
              <Term subject={subject} />
            </li>
          ))}
        </ul>
      )}
      {isWorkable(ground) && (
        <>
          <h3 class={ui.ruled}>{t("clansHud.hex.yields")}</h3>
          <GainLines lines={hexLines(view, hex)} />
        </>
      )}
      {cover.length > 0 && (
        <>
          <h3 class={ui.ruled}>{t("clansHud.hex.cover")}</h3>
          <Lines lines={cover} unit="percent" />
        </>
      )}
    </>
  );
}

/** Whoever stands there first, and then the ground. */
export function HexCard({ hex }: { hex: Hex }): JSX.Element {
  const view = useClans().view.value;
  if (view.hexes[hex] === UNKNOWN) {
    return (
      <Heading picture={<Icon glyph={ICONS.compass} />} title={t("clansHud.hex.unknown")}>
        <p class={ui.soft}>{t("clansHud.hex.unknownAbout")}</p>
      </Heading>
    );
  }
  const city = cityAt(view, hex);
  const strangers = unitsAt(view, hex).filter(({ seat }) => seat !== view.seat);
  const [formation] = strangers.flatMap((unit) => formationOf(view, unit) ?? []);
  return (
    <>
      {city && <CityCard city={city} />}
      {formation && <FormationCard formation={formation} />}
      {strangers.map((unit) => (
        <UnitCard key={unit.id} unit={unit} />
      ))}
      <GroundCard hex={hex} />
    </>
  );
}
