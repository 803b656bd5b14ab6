import content from "./en/content.json";
import guide from "./en/guide.json";
import input from "./en/input.json";
import map from "./en/map.json";
import realm from "./en/realm.json";
import saves from "./en/saves.json";
import shell from "./en/shell.json";
import story from "./en/story.json";

/** The reference locale. Its shape types every key, so a missing string fails to compile. */
export const english = { content, guide, input, map, realm, saves, shell, story };
