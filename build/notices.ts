// The licences of other people's code, taken from what each bundle really holds.
import { copyFileSync, existsSync, mkdirSync, readFileSync, readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Plugin } from "vite";

/** Left in each bundle's folder, so that one can be rebuilt without the rest. */
const LIST = ".libraries.json";
const PACKAGE_IN_PATH = /node_modules\/(?:(?:@[^/]+\/)?[^/]+\/node_modules\/)*(?:@[^/]+\/)?[^/]+/;

/** Shipped beside the bundles, where it is installed. */
const UNBUNDLED = ["node_modules/steamworks.js"];

const PREFACE = `Cartographer's Fog includes the work below.

The desktop builds also include Electron and Chromium, whose notices are in LICENSE.electron.txt and
LICENSES.chromium.html, and Valve's steam_api library, which is under the Steamworks SDK Access Agreement.`;

/** Give the plugin to a build and to its workers, and call `writeList` when they are done. */
export function watchLibraries(): { plugin: Plugin; writeList(folder: string): void } {
  const found = new Set<string>();
  return {
    plugin: {
      name: "watch-libraries",
      generateBundle(_options, bundle) {
        const sources = Object.values(bundle).flatMap((part) =>
          part.type === "chunk" ? part.moduleIds : part.originalFileNames,
        );
        for (const source of sources) {
          const library = PACKAGE_IN_PATH.exec(source.replaceAll("\\", "/"));
          if (library) found.add(library[0]);
        }
      },
    },
    writeList: (folder) => writeFileSync(join(folder, LIST), JSON.stringify([...found])),
  };
}

function noticeFor(library: string): string {
  const { name, version, license, author } = JSON.parse(readFileSync(join(library, "package.json"), "utf8"));
  const texts = readdirSync(library)
    .filter((file) => /^(licen[cs]e|copying|notice)/i.test(file))
    .map((file) => readFileSync(join(library, file), "utf8").trim());
  const credit = author ? `By ${author.name ?? author}. ` : "";
  const body = texts.join("\n\n") || `${credit}Its package names this licence, and carries no text of it.`;
  return `${name} ${version} (${license})\n\n${body}`;
}

export function writeNotices(bundles: string[], folder: string): void {
  const lists = bundles.map((bundle) => join(bundle, LIST)).filter(existsSync);
  const bundled = lists.flatMap((list): string[] => JSON.parse(readFileSync(list, "utf8")));
  const notices = new Set([...bundled, ...UNBUNDLED].filter(existsSync).map(noticeFor).sort());
  mkdirSync(folder, { recursive: true });
  copyFileSync("LICENSE", join(folder, "LICENSE.txt"));
  const rule = `\n\n${"-".repeat(80)}\n\n`;
  writeFileSync(join(folder, "THIRD-PARTY-NOTICES.txt"), `${[PREFACE, ...notices].join(rule)}\n`);
}
