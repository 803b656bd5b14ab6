import { AxeBuilder } from "@axe-core/playwright";
import { PSEUDO_LOCALE, pseudoText } from "../../renderer/locales/pseudo";
import { findTextFaults } from "./overlay/text-faults";
import { tour } from "./overlay/tour";
import { expect, test } from "./support";

// With motion reduced, no screen is caught halfway through fading in.
const STILL = { motion: "reduced" } as const;

test.slow();

test("axe finds no violation on any screen", async ({ launch }) => {
  await tour({
    launch: (options) => launch({ ...options, settings: { ...options.settings, ...STILL } }),
    say: (text) => text,
    async look({ page }, screen) {
      // Legacy mode opens no second page, which Electron would refuse.
      const { violations } = await new AxeBuilder({ page })
        .setLegacyMode()
        .options({ resultTypes: ["violations"] })
        .analyze();
      const found = violations.flatMap(({ id, nodes }) => nodes.map(({ target }) => `${id}: ${target}`));
      expect.soft(found, screen).toEqual([]);
    },
  });
});

test("no screen has hard-coded or clipped text in a longer language", async ({ launch }) => {
  await tour({
    launch: (options) =>
      launch({ ...options, settings: { ...options.settings, ...STILL, locale: PSEUDO_LOCALE } }),
    say: pseudoText,
    async look({ page }, screen) {
      expect.soft(await page.evaluate(findTextFaults), screen).toEqual([]);
      if (screen !== "title") return;
      // Proof that the search can find something.
      const planted = await page.evaluateHandle(() => {
        const button = Object.assign(document.createElement("button"), { textContent: "Untranslated" });
        button.style.cssText = "position: fixed; top: 0; width: 20px; overflow: hidden";
        return document.body.appendChild(button);
      });
      expect(await page.evaluate(findTextFaults)).toEqual([
        "hard-coded: Untranslated",
        "clipped by BUTTON: Untranslated",
      ]);
      await planted.evaluate((button) => button.remove());
    },
  });
});
