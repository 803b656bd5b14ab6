// Wind, weather and animals.
import { REGIONS, REGION_IDS } from "#games/realm/content/regions";
import { FIRE, WEATHER, WEATHERS, WEATHER_KINDS, WIND, type WeatherKind } from "#games/realm/content/weather";
import { ANIMALS, ANIMAL_KINDS, type AnimalKind, WILDLIFE } from "#games/realm/content/wilds";
import type { Entry, Passage } from "#kit/codex/types";
import { formatClock, formatSeconds } from "#ui/numbers";
import { animalArt } from "../art/animals";
import { blazeArt, breakerArt, gustArt, moonArt, rainArt, snowflakeArt, starArt } from "../art/weather";
import { windAbout } from "../panels/descriptions";
import { ANIMAL_ICONS } from "../panels/icons/animals";
import { VANE_ICON, WEATHER_ICONS, WIND_ICON } from "../panels/icons/wilds";
import { tilesText } from "../panels/words";
import { t } from "../text";
import { amounts, baseFigures, effectFigures, figure, perSecond, section, share, topic } from "./builders";
import { type Stack, illustrate } from "./illustrations";

function spanText({ least, most }: { least: number; most: number }): string {
  return t("realmCodex.units.between", { least: formatSeconds(least), most: formatSeconds(most) });
}

function flames(): Passage[] {
  return section("flames", [
    figure("burns", formatSeconds(FIRE.burnSeconds)),
    figure("spreadsEvery", formatSeconds(FIRE.spreadSeconds)),
    figure("spreadChance", share(FIRE.spreadChance)),
    figure("chancePerWind", share(FIRE.chancePerWind), "wind"),
    figure("mostAlight", tilesText(FIRE.mostAlight)),
    figure("charts", tilesText(FIRE.lightRadius)),
    figure("damage", perSecond(FIRE.damagePerSecond)),
    figure("scorched", formatSeconds(FIRE.scorchedSeconds)),
    figure("sanctuary", tilesText(FIRE.campSanctuary)),
  ]);
}

const several = (count: number, stack: (place: number) => Stack): Stack[] =>
  Array.from({ length: count }, (_, place) => stack(place));

/** What each weather draws over the map, beside the colour that it gives the sky. */
const OMENS: Record<WeatherKind, Stack[]> = {
  fogTide: [[], [], breakerArt, breakerArt],
  rain: several(3, () => rainArt(0)),
  clearNight: several(5, (place) => [[starArt, 14 * (place % 2)]]),
  wildfire: several(4, blazeArt),
  gale: several(3, () => gustArt(0)),
  frost: several(7, (place) => [[snowflakeArt, 16 * (place % 3)]]),
  darkMoon: [[], [], moonArt("dark")],
  harvestMoon: [[], [], moonArt("harvest")],
};

function weatherEntry(kind: WeatherKind): Entry {
  const { seconds, effects } = WEATHERS[kind];
  return {
    id: `weather.${kind}`,
    name: t(`content.weather.${kind}.name`),
    about: t(`content.weather.${kind}.about`),
    icon: WEATHER_ICONS[kind],
    illustration: illustrate(OMENS[kind], { land: "forest", fog: "near", weather: kind }),
    sections: [
      ...section("effects", [figure("lasts", formatSeconds(seconds)), ...effectFigures(effects)]),
      ...(kind === "wildfire" ? flames() : []),
    ],
    see: ["weather"],
  };
}

export function weatherEntries(): Entry[] {
  const wind: Entry = {
    id: "wind",
    name: t("content.wind.name"),
    about: windAbout(),
    icon: WIND_ICON,
    sections: section("figures", [
      ...baseFigures("wind"),
      figure("strongest", WIND.strongest),
      figure("carries", tilesText(WIND.reach)),
      figure("shifts", spanText(WIND.shiftSeconds)),
    ]),
  };
  const overview = topic("weather", VANE_ICON, {
    figures: [
      figure("firstAt", formatClock(WEATHER.firstAtSeconds)),
      figure("notice", formatSeconds(WEATHER.warningSeconds)),
      figure("lull", spanText(WEATHER.lullSeconds)),
    ],
  });
  return [overview, wind, ...WEATHER_KINDS.map(weatherEntry)];
}

function animalEntry(kind: AnimalKind): Entry {
  const { walk, bolt, home } = ANIMALS[kind];
  const region = REGION_IDS.find((id) => REGIONS[id].animals.includes(kind));
  return {
    id: `animal.${kind}`,
    name: t(`content.animals.${kind}.name`),
    about: t(`content.animals.${kind}.about`),
    icon: ANIMAL_ICONS[kind],
    illustration: illustrate(
      (["graze", "walk", "bolt"] as const).map((act) => animalArt(kind, act, 2)),
      { region },
    ),
    sections: section("figures", [
      figure("home", t(`content.terrains.${home}`), `terrain.${home}`),
      figure("step", formatSeconds(walk)),
      figure("bolt", formatSeconds(bolt)),
    ]),
    see: ["wildlife", `region.${region}`],
  };
}

export function animalEntries(): Entry[] {
  const overview: Entry = {
    id: "wildlife",
    name: t("content.wildlife.name"),
    about: t("content.wildlife.about"),
    icon: ANIMAL_ICONS.deer,
    illustration: illustrate(REGIONS.heartlands.animals.map((kind) => animalArt(kind, "walk", 0))),
    sections: section("figures", [
      figure("oneForHeld", tilesText(WILDLIFE.heldTilesEach)),
      figure("mostAtOnce", WILDLIFE.most),
      figure("stays", formatSeconds(WILDLIFE.staySeconds)),
      figure("alarm", tilesText(WILDLIFE.alarmRange)),
      figure("sheltered", amounts({ influence: WILDLIFE.shelterInfluence }), "drops"),
    ]),
  };
  return [overview, ...ANIMAL_KINDS.map(animalEntry)];
}
