// An electron-builder hook. The installer and Steam share the zip's files, so only the finished zip can be made portable.
import { readFileSync, writeFileSync } from "node:fs";
import { strToU8, unzipSync, zipSync } from "fflate";

const README = [
  "While this folder is beside the game, saves, settings and logs are kept in it.",
  "To update, move it beside the new version. Without it, the game uses %APPDATA%.",
];

/** @param {{ file: string }} artifact */
export function artifactBuildCompleted({ file }) {
  if (!file.endsWith("-portable.zip")) return;
  const entries = unzipSync(readFileSync(file), { filter: ({ name }) => !name.endsWith("/") });
  writeFileSync(file, zipSync({ ...entries, "portable-data/README.txt": strToU8(README.join("\r\n")) }));
}
