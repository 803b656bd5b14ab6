import type { JSX } from "preact";
import { isWall } from "#games/clans/rulebook/building-sites";
import { lookOf } from "#games/clans/rulebook/city";
import type { CityFacts } from "#games/clans/state/entities";
import type { Walls } from "../art/places/cities/city";
import { cityPicture } from "../art/places/pictures";
import { useView } from "../context";
import styles from "./hud.module.css";

/** As wide as `--size`. */
export function CityPicture({ city }: { city: CityFacts }): JSX.Element {
  const clan = useView(({ clans }) => clans[city.seat], [city.seat]);
  const walls = Math.min(2, city.built.filter(({ id }) => isWall(id)).length) as Walls;
  const picture = cityPicture(clan?.id ?? city.name.clan, lookOf(city), clan?.era ?? 1, walls);
  return <img class={styles.city} src={picture} alt="" draggable={false} />;
}
