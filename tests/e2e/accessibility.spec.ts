// One walk serves both checks: what axe looks for is the same in any language.
import { AxeBuilder } from "@axe-core/playwright";
import type { Page } from "@playwright/test";
import { PSEUDO_LOCALE, pseudoText } from "#locales/pseudo";
import { CLANS_TOUR } from "./overlay/clans-tour";
import { TALE_TOUR } from "./overlay/tale-tour";
import { findTextFaults } from "./overlay/text-faults";
import { TOUR } from "./overlay/tour";
import { expect, test } from "./support";

// With motion reduced, no screen is caught halfway through fading in.
const SETTINGS = { motion: "reduced", locale: PSEUDO_LOCALE } as const;

async function findViolations(page: Page) {
  // Left to itself, the builder sends and compiles a megabyte of axe twice for each screen.
  const axeSource = (await page.evaluate(() => "axe" in window)) ? "// It is loaded." : undefined;
  // Legacy mode opens no second page, which Electron would refuse.
  const { violations } = await new AxeBuilder({ page, axeSource })
    .setLegacyMode()
    .options({ resultTypes: ["violations"] })
    .analyze();
  return violations.flatMap(({ id, nodes }) => nodes.map(({ target }) => `${id}: ${target}`));
}

async function proveFaultsAreFound(page: Page) {
  const planted = await page.evaluateHandle(() => {
    const button = Object.assign(document.createElement("button"), { textContent: "Untranslated" });
    button.style.cssText = "position: fixed; top: 0; width: 20px; overflow: hidden; font-size: 11px";
    return document.body.appendChild(button);
  });
  expect(await page.evaluate(findTextFaults)).toEqual([
    "hard-coded: Untranslated",
    "11.0 px: Untranslated",
    "clipped by BUTTON: Untranslated",
  ]);
  await planted.evaluate((button) => button.remove());
}

test.slow();

for (const [name, walk] of Object.entries({ ...TOUR, ...TALE_TOUR, ...CLANS_TOUR })) {
  test(`${name}: axe finds no violation, and a longer language no hard-coded, small or clipped text`, ({
    launch,
  }) =>
    walk({
      launch: (options) => launch({ ...options, settings: { ...options.settings, ...SETTINGS } }),
      say: pseudoText,
      async look({ page }, screen) {
        expect.soft(await page.evaluate(findTextFaults), screen).toEqual([]);
        expect.soft(await findViolations(page), screen).toEqual([]);
        if (screen === "title") await proveFaultsAreFound(page);
      },
    }));
}
