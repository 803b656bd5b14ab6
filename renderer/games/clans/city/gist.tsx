// What a thing is for, in one line.
import type { JSX } from "preact";
import { BUILDINGS } from "#games/clans/content/buildings";
import { STRUCTURES, type StructureId, isBuilding, isStructure, isUnit } from "#games/clans/content/items";
import { add } from "#games/clans/content/stats";
import { UNIT, UNITS, type UnitId, isCivilian } from "#games/clans/content/units";
import { WONDERS } from "#games/clans/content/wonders";
import { entriesOf } from "#core/objects";
import { structureGains } from "#games/clans/rulebook/yields";
import type { Item } from "#games/clans/state/entities";
import { formatNumber, formatSigned } from "#ui";
import { useClans } from "../context";
import { CLANS_ICONS } from "../icons/icons";
import { Figure } from "../pages/parts/figures";
import { treasureText } from "../words/treasures";
import { Gains } from "../parts/gains";
import { t } from "../text";
import { effectText } from "../words/effects";
import { nameOf } from "../words/names";

type Measure = "strength" | "shot" | "moves" | "happy" | "health" | "experience";

function Measured({ of, figure }: { of: Measure; figure: string }): JSX.Element {
  return (
    <Figure icon={CLANS_ICONS[of]} label={t(`clansCity.measures.${of}`, { figure })}>
      {figure}
    </Figure>
  );
}

function UnitGist({ id }: { id: UnitId }): JSX.Element {
  const { role, strength, shot, moves = UNIT.moves, keywords = [] } = UNITS[id];
  if (isCivilian(id))
    return <>{t(role === "worker" ? "clansCity.gists.worker" : "clansCity.gists.founder")}</>;
  return (
    <>
      <Measured of="strength" figure={formatNumber(strength)} />
      {shot && <Measured of="shot" figure={formatNumber(shot)} />}
      <Measured of="moves" figure={formatNumber(moves)} />
      <span>{keywords.map((keyword) => nameOf(`keywords.${keyword}`)).join(" · ")}</span>
    </>
  );
}

function StructureGist({ id, hex }: { id: StructureId; hex: Item["hex"] }): JSX.Element {
  const view = useClans().view.value;
  const { yields = {}, percents = {}, happiness } = STRUCTURES[id];
  const { defences, experience } = isBuilding(id) ? BUILDINGS[id] : {};
  const gains = hex === null ? yields : structureGains(view, hex, id);
  const effects = isBuilding(id)
    ? entriesOf(percents).map(([stat, value]) => add(stat, value))
    : WONDERS[id].effects;
  return (
    <>
      {Object.values(gains).some(Boolean) && <Gains gains={gains} signed />}
      {happiness && <Measured of="happy" figure={formatSigned(happiness)} />}
      {defences && <Measured of="strength" figure={formatSigned(defences.strength)} />}
      {defences && <Measured of="health" figure={formatSigned(defences.health)} />}
      {experience && <Measured of="experience" figure={formatSigned(experience)} />}
      <span>{effects.map(effectText).join(" · ")}</span>
    </>
  );
}

/** A building's yields are those that it has on the item's hex. */
export function Gist({ item: { id, hex } }: { item: Item }): JSX.Element {
  if (isUnit(id)) return <UnitGist id={id} />;
  return isStructure(id) ? <StructureGist id={id} hex={hex} /> : <>{treasureText(id)}</>;
}
