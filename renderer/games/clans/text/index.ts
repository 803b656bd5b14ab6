import "./manifest";
import { defineText } from "#locales/text";
import clansCity from "./clans-city.json" with { type: "json" };
import clansCodex from "./clans-codex.json" with { type: "json" };
import clansCommand from "./clans-command.json" with { type: "json" };
import clansContent from "./clans-content.json" with { type: "json" };
import clansDiplomacy from "./clans-diplomacy.json" with { type: "json" };
import clansHud from "./clans-hud.json" with { type: "json" };
import clansMap from "./clans-map.json" with { type: "json" };
import clansPages from "./clans-pages.json" with { type: "json" };
import clansPlans from "./clans-plans.json" with { type: "json" };
import clansPost from "./clans-post.json" with { type: "json" };
import clans from "./clans.json" with { type: "json" };

const strings = {
  clans,
  clansCity,
  clansCodex,
  clansCommand,
  clansContent,
  clansDiplomacy,
  clansHud,
  clansMap,
  clansPages,
  clansPost,
  clansPlans,
};

declare module "#locales/text" {
  interface Bundles {
    clans: Bundles["clansManifest"] & typeof strings;
  }
}

export const t = defineText("clans", strings);
