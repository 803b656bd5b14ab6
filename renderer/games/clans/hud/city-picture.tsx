import type { JSX } from "preact";
import type { CityFacts } from "#games/clans/state/entities";
import { appearanceOf } from "../appearance";
import { cityPicture } from "../art/places/pictures";
import { useView } from "../context";
import styles from "./hud.module.css";

/** As wide as `--size`. */
export function CityPicture({ city }: { city: CityFacts }): JSX.Element {
  const owner = useView(({ clans }) => clans[city.seat], [city.seat]);
  return <img class={styles.city} src={cityPicture(...appearanceOf(city, owner))} alt="" draggable={false} />;
}
