// The selected city, docked beside the map.
import type { JSX } from "preact";
import { capitalOf } from "#games/clans/rulebook/board";
import type { City } from "#games/clans/state/entities";
import { ICONS } from "#ui";
import { IconButton } from "#ui/icon-button";
import ui from "#ui/styles/utilities.module.css";
import { appearanceOf } from "../appearance";
import { cityPicture } from "../art/places/pictures";
import { useClans } from "../context";
import { t } from "../text";
import { cityName } from "../words/names";
import { Catalogue } from "./catalogue";
import styles from "./city.module.css";
import { Placing } from "./placing";
import { Queue } from "./queue";
import { RallyPoint } from "./rally-point";
import { Stewardship } from "./stewardship";
import { Vitals } from "./vitals";
import { Yields } from "./yields";

function Heading({ city }: { city: City }): JSX.Element {
  const context = useClans();
  const view = context.view.value;
  const { ownCities } = view;
  const turnTo = (step: number): void => {
    const { id, hex } = ownCities.at((ownCities.indexOf(city) + step) % ownCities.length)!;
    context.select({ kind: "city", id });
    context.looks.emit(hex);
  };
  return (
    <header class={styles.heading}>
      <img src={cityPicture(...appearanceOf(city, view.clans[city.seat]))} alt="" />
      <div>
        <h2>{cityName(city.name)}</h2>
        <p class={ui.soft}>
          {t(city === capitalOf(view) ? "clansCity.capital" : "clansCity.city", { count: city.size })}
        </p>
      </div>
      {ownCities.length > 1 && (
        <>
          <IconButton label={t("clansCity.previous")} icon={ICONS.back} onClick={() => turnTo(-1)} />
          <IconButton label={t("clansCity.next")} icon={ICONS.onward} onClick={() => turnTo(1)} />
        </>
      )}
      <IconButton label={t("shell.close")} icon={ICONS.close} onClick={() => context.select(null)} />
    </header>
  );
}

export function CityPanel(): JSX.Element | null {
  const context = useClans();
  const [city, mode] = [context.city.value, context.mode.value];
  if (!city) return null;
  const isPlacing = mode.kind === "place";
  return (
    <section
      class={styles.city}
      data-part="city-panel"
      data-selected={city.id}
      data-surface="ink"
      aria-label={cityName(city.name)}
    >
      <Heading city={city} />
      <Yields city={city} />
      <div key={city.id} class={styles.body} data-covered={isPlacing}>
        <Vitals city={city} />
        <Stewardship city={city} />
        <RallyPoint city={city} />
        <Catalogue city={city} />
      </div>
      {isPlacing && <Placing city={city} structure={mode.structure} />}
      <Queue city={city} />
    </section>
  );
}
