// How one who fought is named and shown. It may be dead by now, so all comes from the report.
import type { JSX } from "preact";
import { UNIT } from "#games/clans/content/units";
import type { Fighter } from "#games/clans/events";
import { cityAt } from "#games/clans/rulebook/board";
import { cityHealth } from "#games/clans/rulebook/strength";
import type { ClansView } from "#games/clans/view/types";
import { Icon } from "#ui";
import { appearanceOf } from "../appearance";
import { cityPicture } from "../art/places/pictures";
import { unitPicture } from "../art/units/units";
import { useClans } from "../context";
import { CLANS_ICONS } from "../icons/icons";
import { t } from "../text";
import { formationName } from "../words/formations";
import { cityName, itemName } from "../words/names";
import styles from "./fights.module.css";
import type { Party } from "./parties";

export function fighterName(view: ClansView, { kind, hex }: Fighter): string {
  const city = cityAt(view, hex);
  return kind ? itemName(kind) : city ? cityName(city.name) : t("clansCommand.result.city");
}

export function partyName(view: ClansView, { front, members, shape }: Party): string {
  return shape ? formationName(shape, members.length) : fighterName(view, front);
}

export function wholeHealthOf(view: ClansView, { kind, hex, health }: Fighter): number {
  const city = cityAt(view, hex);
  return kind ? UNIT.health : city ? cityHealth(city) : health;
}

/** As wide as `--size`. */
export function FighterPicture({ fighter }: { fighter: Fighter }): JSX.Element {
  const view = useClans().view.value;
  const { id, seat, kind, hex, fell } = fighter;
  const [clan, city] = [view.clans[seat], cityAt(view, hex)];
  const picture = kind
    ? unitPicture(kind, clan?.id ?? null, id % 2 === 1)
    : city && cityPicture(...appearanceOf(city, clan));
  return (
    <span class={styles.picture} data-fell={fell} data-city={!kind}>
      {picture ? <img src={picture} alt="" draggable={false} /> : <Icon glyph={CLANS_ICONS.city} />}
      {fell && kind && <Icon glyph={CLANS_ICONS.fallen} />}
    </span>
  );
}
