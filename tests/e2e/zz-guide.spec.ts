import { expect, test } from "./support";
test("look", async ({ launch }) => {
  const game = await launch({
    save: "/tmp/guide-w.cfsave",
    renderer: "canvas",
    settings: { motion: "reduced", lessonsPassed: [] },
  });
  const { page } = game;
  const shot = (n: string) => page.screenshot({ path: `/tmp/guide-${n}.png` });
  await game.continue();
  await shot("how");
  await game.button("Got it!").click();
  const guide = page.getByRole("region", { name: "Guide" });
  await expect(guide).toContainText("The fog has come back");
  await shot("lost");
  const a = (await game.stillView()).tick;
  await game.button("Go on").click();
  await game.until((v) => v.tick > a + 10);
  await expect(guide).toContainText("A wave is coming", { timeout: 20000 });
  await shot("wave");
  await guide.getByRole("button", { name: "Next" }).click();
  await page.waitForTimeout(900);
  await shot("stand");
  await game.chooseFromMenu("Codex");
  for (const q of ["Smothered Towers", "The Beacon", "Giant", "Waves"]) {
    await game.dialog("Codex").getByRole("textbox").fill(q);
    await page.waitForTimeout(700);
    await shot("c" + q.slice(0, 3));
  }
});
