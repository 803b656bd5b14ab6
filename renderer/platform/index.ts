import { browserPlatform } from "./browser";
import { desktopPlatform } from "./desktop";
import type { Platform } from "./types";

export const platform: Platform = window.desktop ? desktopPlatform(window.desktop) : browserPlatform();
