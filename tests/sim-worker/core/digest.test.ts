import { expect, it } from "vitest";
import { digest, resumableDigest } from "#core/digest";

it("gives the same digest when it resumes, whichever field has changed since the last", () => {
  const resumed = resumableDigest();
  const saves = [
    { archives: [{ packed: "a" }], name: "one" },
    { archives: [{ packed: "a" }], name: "two" },
    { archives: [{ packed: "b" }], name: "two" },
    { archives: [{ packed: "b" }, { packed: "c" }], name: "two" },
    { archives: [{}, { packed: "c" }], name: "two" },
    { name: "two" },
    { place: "two" },
    {},
  ];
  expect(saves.map((save) => resumed(save))).toEqual(saves.map((save) => digest(save)));
});
