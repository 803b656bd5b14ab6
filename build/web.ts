// Usage: web.ts [FOLDER]. Makes the browser build in FOLDER/web, and beside it the zip that itch.io takes.
import { cpSync, readFileSync, readdirSync, rmSync, statSync, writeFileSync } from "node:fs";
import { basename, join, sep } from "node:path";
import { zipSync } from "fflate";
import manifest from "../package.json" with { type: "json" };

const [output = "release"] = process.argv.slice(2);
const site = join(output, "web");

rmSync(site, { recursive: true, force: true });
cpSync("dist/renderer", site, { recursive: true, filter: (path) => !basename(path).startsWith(".") });
cpSync("dist/licences", site, { recursive: true });

const entries = readdirSync(site, { recursive: true, encoding: "utf8" })
  .filter((name) => statSync(join(site, name)).isFile())
  .map((name) => [name.replaceAll(sep, "/"), readFileSync(join(site, name))]);
const zip = join(output, `${manifest.name}-${manifest.version}-web.zip`);
writeFileSync(zip, zipSync(Object.fromEntries(entries)));
console.log(`Built ${site} and ${zip}`);
