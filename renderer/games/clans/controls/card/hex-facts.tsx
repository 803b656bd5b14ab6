import type { JSX } from "preact";
import type { Hex } from "#core/hex";
import { type Ground, UNKNOWN, isImprovement } from "#games/clans/content/ground";
import { UNIT, UNITS } from "#games/clans/content/units";
import { cityAt, isEnemy, unitsAt } from "#games/clans/rulebook/board";
import { bandOf } from "#games/clans/rulebook/combat";
import { total } from "#games/clans/rulebook/effects";
import { groundAt } from "#games/clans/rulebook/ground";
import { type Combatant, cityHealth, cityStrength, coverAt, isCity } from "#games/clans/rulebook/strength";
import { hexYields, isWorkable } from "#games/clans/rulebook/yields";
import type { ClansView } from "#games/clans/view/types";
import { type Glyph, Icon, classes, formatDecimal } from "#ui";
import ui from "#ui/styles/utilities.module.css";
import { useClans } from "../../context";
import { CLANS_ICONS } from "../../icons/icons";
import { Emblem } from "../../parts/emblem";
import { Gains } from "../../parts/gains";
import { SubjectPicture } from "../../parts/subject-picture";
import { advisedSites } from "../../sprites/orders";
import { t } from "../../text";
import { formationName } from "../../words/formations";
import { cityName, itemName, nameOf, seatName } from "../../words/names";
import { signedPercent } from "../../words/numbers";
import { postFactsAt } from "../../words/post";
import styles from "./card.module.css";

export function fullHealthOf(combatant: Combatant): number {
  return isCity(combatant) ? cityHealth(combatant) : UNIT.health;
}

/** A unit's or a city's picture, its name and its masters. */
export function Who({ combatant, name }: { combatant: Combatant; name?: string }): JSX.Element {
  const view = useClans().view.value;
  const clan = view.clans[combatant.seat]?.id;
  return (
    <div class={styles.who}>
      {isCity(combatant) ? (
        <Emblem clan={clan ?? combatant.name.clan} />
      ) : (
        <SubjectPicture subject={`units.${combatant.kind}`} clan={clan} />
      )}
      <p>
        <strong>{name ?? (isCity(combatant) ? cityName(combatant.name) : itemName(combatant.kind))}</strong>
        <span class={isEnemy(view, combatant.seat) ? ui.danger : ui.soft}>
          {seatName(view, combatant.seat)}
        </span>
      </p>
    </div>
  );
}

function Figure({ icon, name, children }: { icon: Glyph; name: string; children: string }): JSX.Element {
  return (
    <span class={styles.figure}>
      <Icon glyph={icon} />
      <span class={ui.forReaders}>{name}</span>
      <span class={ui.count}>{children}</span>
    </span>
  );
}

function Occupant({ combatant }: { combatant: Combatant }): JSX.Element {
  const view = useClans().view.value;
  const { strength, shot } = isCity(combatant)
    ? { strength: cityStrength(view, combatant).total, shot: undefined }
    : UNITS[combatant.kind];
  const { shape, members } = bandOf(view, combatant);
  return (
    <section>
      <Who combatant={combatant} />
      {shape && (
        <p class={ui.soft}>
          {t("clansCommand.formation.within", { name: formationName(shape, members.length) })}
        </p>
      )}
      {strength > 0 && (
        <p class={ui.row}>
          <Figure icon={CLANS_ICONS.strength} name={t("clansMap.card.strength")}>
            {formatDecimal(strength, 1)}
          </Figure>
          {shot && (
            <Figure icon={CLANS_ICONS.shot} name={t("clansMap.card.shot")}>
              {formatDecimal(shot)}
            </Figure>
          )}
          <Figure icon={CLANS_ICONS.health} name={t("clansMap.card.health")}>
            {t("clansMap.card.outOf", { have: combatant.health, most: fullHealthOf(combatant) })}
          </Figure>
        </p>
      )}
    </section>
  );
}

export function Occupants({ hex }: { hex: Hex }): JSX.Element {
  const view = useClans().view.value;
  const occupants = [cityAt(view, hex) ?? [], unitsAt(view, hex)].flat();
  return (
    <>
      {occupants.map((each) => (
        <Occupant key={each.id} combatant={each} />
      ))}
    </>
  );
}

function groundName({ biome, relief, forest, rivers }: Ground): string {
  if (relief === "mountain") return nameOf("lines.mountain");
  const features = [relief === "hills" && "hills", forest && "forest", rivers !== 0 && "river"] as const;
  const names = features.flatMap((feature) => (feature ? nameOf(`lines.${feature}`) : []));
  return [nameOf(`biomes.${biome}`), ...names].join(t("clansMap.card.between"));
}

function fixturesOn(view: ClansView, hex: Hex): string[] {
  const { resource, works, pillaged, road, postRoad, wire } = groundAt(view, hex);
  const built = view.cities.flatMap((city) => city.built.filter((each) => each.hex === hex));
  const improvement = isImprovement(works) && nameOf(`improvements.${works}`);
  return [
    resource && nameOf(`resources.${resource}`),
    improvement && (pillaged ? t("clansMap.card.pillaged", { name: improvement }) : improvement),
    (works === "village" || works === "lair") && t(`clansMap.card.${works}`),
    ...built.map(({ id }) => itemName(id)),
    road && works !== "city" && nameOf(postRoad ? "improvements.postRoad" : "improvements.road"),
    wire && nameOf("improvements.telegraphLine"),
  ].filter((name) => typeof name === "string");
}

export function GroundFacts({ hex }: { hex: Hex }): JSX.Element {
  const context = useClans();
  const [view, unit] = [context.view.value, context.unit.value];
  if (view.hexes[hex] === UNKNOWN) return <strong>{t("clansMap.card.unknown")}</strong>;
  const ground = groundAt(view, hex);
  const [fixtures, cover] = [fixturesOn(view, hex), total(coverAt(view, hex))];
  return (
    <section>
      <strong>{groundName(ground)}</strong>
      {fixtures.length > 0 && <p>{fixtures.join(t("clansMap.card.between"))}</p>}
      <p class={classes(ui.row, styles.figures)}>
        {isWorkable(ground) && <Gains gains={hexYields(view, hex)} />}
        {cover !== 0 && (
          <span class={cover < 0 ? ui.danger : ui.soft}>
            {t("clansMap.card.cover", { percent: signedPercent(cover) })}
          </span>
        )}
      </p>
      {ground.owner !== null && ground.owner !== view.seat && ground.works !== "city" && (
        <p class={ui.soft}>{t("clansMap.card.heldBy", { clan: seatName(view, ground.owner) })}</p>
      )}
      {postFactsAt(view, hex).map((fact) => (
        <p key={fact}>{fact}</p>
      ))}
      {unit && advisedSites(view)(unit).includes(hex) && (
        <p class={ui.warning}>{t("clansMap.card.goodSite")}</p>
      )}
    </section>
  );
}
