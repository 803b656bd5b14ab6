import type { RealmView } from "#games/realm/view/types";
import type { Chapter } from "#kit/codex/types";
import type { Discoveries } from "#kit/manifest";
import { ICONS } from "#ui/icons";
import { CAMPAIGN_ICONS, CRAFT_ICONS, ERRAND_ICONS } from "../panels/icons/campaign";
import { FRONT_ICONS } from "../panels/icons/fronts";
import { MAP_ICONS } from "../panels/icons/map";
import { CURRENCY_ICONS, TAB_ICONS } from "../panels/icons/things";
import { ANIMAL_ICONS } from "../panels/icons/animals";
import { WEATHER_ICONS } from "../panels/icons/wilds";
import { chapter } from "./builders";
import { campaignEntries, twistEntries } from "./campaign";
import { errandEntries } from "./errands";
import { folkEntries, nodeEntries, worksEntries } from "./folk";
import { frontEntries } from "./fronts";
import { landEntries, optionEntries, regionEntries } from "./land";
import { natureEntries } from "./natures";
import { perilEntries } from "./perils";
import { currencyEntries, progressEntries, upgradeEntries } from "./progress";
import { relicEntries, siteEntries } from "./sites";
import { storyEntries } from "./story";
import { warrantEntries } from "./warrants";
import { animalEntries, weatherEntries } from "./wilds";

export function realmChapters(found: Discoveries<RealmView>): Chapter[] {
  return [
    chapter("land", ICONS.compass, landEntries()),
    chapter("folk", MAP_ICONS.cartographer, folkEntries()),
    chapter("works", MAP_ICONS.tower, worksEntries()),
    chapter("nodes", MAP_ICONS.iron, nodeEntries()),
    chapter("sites", MAP_ICONS.ruin, siteEntries()),
    chapter("perils", MAP_ICONS.shadow, perilEntries()),
    chapter("fronts", FRONT_ICONS.wave, frontEntries()),
    chapter("weather", WEATHER_ICONS.rain, weatherEntries()),
    chapter("animals", ANIMAL_ICONS.deer, animalEntries()),
    chapter("currencies", CURRENCY_ICONS.gold, currencyEntries()),
    chapter("upgrades", TAB_ICONS.upgrades, upgradeEntries()),
    chapter("relics", ICONS.chest, relicEntries()),
    chapter("progress", ICONS.star, progressEntries()),
    chapter("regions", CURRENCY_ICONS.cp, regionEntries()),
    chapter("natures", CRAFT_ICONS.summitFire, natureEntries()),
    chapter("campaign", CAMPAIGN_ICONS.greatMap, campaignEntries()),
    chapter("errands", ERRAND_ICONS.caravan, errandEntries()),
    chapter("twists", CAMPAIGN_ICONS.twist, twistEntries()),
    chapter("warrants", CAMPAIGN_ICONS.mapHouse, warrantEntries()),
    chapter("options", ICONS.door, optionEntries()),
    chapter("story", ICONS.book, storyEntries(found)),
  ];
}
