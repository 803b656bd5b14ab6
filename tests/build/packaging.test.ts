// What can be checked of the installers without building them.
import { readFileSync, readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { validateConfiguration } from "app-builder-lib/out/util/config/config";
import { DebugLogger } from "builder-util";
import { strToU8, unzipSync, zipSync } from "fflate";
import plist from "plist";
import { describe, expect, test } from "vitest";
import { parse } from "yaml";
import { MAC_MARGIN, iconSvg, render } from "../../build/icons/draw";
import { PORTABLE_FOLDER } from "../../electron/data-folder";
import { scratchFolder } from "../support/scratch";

const config = parse(readFileSync("electron-builder.yml", "utf8"));
const validate = (given: object) => validateConfiguration(given, new DebugLogger(false));

test("the configuration passes electron-builder's schema, which a slip in it would not", async () => {
  await validate(config);
  await expect(validate({ ...config, mac: { ...config.mac, hardenRuntime: true } })).rejects.toThrow("mac");
  await expect(validate({ ...config, nsis: { oneClick: "no" } })).rejects.toThrow("oneClick");
});

test("each system has its targets, and takes only the bundles and its own Steam binaries", () => {
  const targets = (system: string) =>
    config[system].target.map(({ target, arch }: { target: string; arch: string[] }) => `${target} ${arch}`);
  expect(["win", "mac", "linux"].map(targets)).toEqual([
    ["nsis x64", "zip x64"],
    ["dmg x64,arm64", "zip x64,arm64"],
    ["AppImage x64", "deb x64", "tar.gz x64"],
  ]);
  const builds = readdirSync("node_modules/steamworks.js/dist").sort();
  for (const [system, own] of Object.entries({ win: "win64", mac: "osx", linux: "linux64" })) {
    const others = `!node_modules/steamworks.js/dist/{${builds.filter((build) => build !== own)}}`;
    expect(config[system].files).toEqual([...config.linux.files.slice(0, -1), others]);
  }
});

test("saves and replays are associated, on Linux too", () => {
  const mimeType = expect.stringMatching(/^application\/x-/);
  expect(config.fileAssociations).toMatchObject([
    { ext: "cfsave", mimeType },
    { ext: "cfreplay", mimeType },
  ]);
});

test("the only files of the repository that it names are those checked below", () => {
  expect(new Set(JSON.stringify(config).match(/build\/[^"]+/g))).toEqual(
    new Set([
      config.win.icon,
      config.mac.icon,
      config.linux.icon,
      config.mac.entitlements,
      config.artifactBuildCompleted.replace("./", ""),
    ]),
  );
});

test("the entitlements allow V8's compiler and Steam's overlay, and nothing more", () => {
  expect(plist.parse(readFileSync(config.mac.entitlements, "utf8"))).toEqual({
    "com.apple.security.cs.allow-jit": true,
    "com.apple.security.cs.allow-dyld-environment-variables": true,
    "com.apple.security.cs.disable-library-validation": true,
  });
});

test("the Windows zip is made portable, and no other zip is", async () => {
  const { artifactBuildCompleted } = await import(join(process.cwd(), config.artifactBuildCompleted));
  const namesAfter = (pattern: string) => {
    const file = join(scratchFolder(), pattern.replace("${ext}", "zip"));
    writeFileSync(file, zipSync({ resources: { "app.asar": strToU8("game") } }));
    artifactBuildCompleted({ file });
    return Object.keys(unzipSync(readFileSync(file))).filter((name) => !name.endsWith("/"));
  };
  expect(namesAfter(config.win.artifactName)).toEqual([
    "resources/app.asar",
    `${PORTABLE_FOLDER}/README.txt`,
  ]);
  expect(namesAfter(config.artifactName)).toEqual(["resources/app.asar"]);
});

describe("every picture decodes, and is the present SVG at its size (if not, `npm run icons`)", () => {
  function expectIcon(png: Buffer, size: number, margin = 0) {
    expect([png.toString("latin1", 1, 4), png.readUInt32BE(16), png.readUInt32BE(20)]).toEqual([
      "PNG",
      size,
      size,
    ]);
    const image = `<image width="1" height="1" href="data:image/png;base64,${png.toString("base64")}"/>`;
    const stored = render(
      `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 1 1">${image}</svg>`,
      size,
    ).pixels;
    const fresh = render(iconSvg(size, margin), size).pixels;
    // Processors round a little differently.
    expect(fresh.filter((value, at) => Math.abs(value - stored[at]!) > 16).length).toBe(0);
  }

  test("Linux", () => {
    const names = readdirSync(config.linux.icon);
    expect(names).toEqual(expect.arrayContaining(["16x16.png", "48x48.png", "512x512.png"]));
    for (const name of names) expectIcon(readFileSync(join(config.linux.icon, name)), parseInt(name));
  });

  test("Windows", () => {
    const file = readFileSync(config.win.icon);
    expect(file.readUInt32LE(0)).toBe(0x10000);
    const sizes = Array.from({ length: file.readUInt16LE(4) }, (_, index) => {
      const entry = file.subarray(6 + 16 * index);
      const [size, start] = [entry[0] || 256, entry.readUInt32LE(12)];
      expectIcon(file.subarray(start, start + entry.readUInt32LE(8)), size);
      return size;
    });
    expect(sizes).toEqual(expect.arrayContaining([16, 32, 48, 256]));
  });

  test("macOS", () => {
    const SIZES = { ic07: 128, ic08: 256, ic09: 512, ic10: 1024, ic11: 32, ic12: 64, ic13: 256, ic14: 512 };
    const file = readFileSync(config.mac.icon);
    expect([file.toString("latin1", 0, 4), file.readUInt32BE(4)]).toEqual(["icns", file.length]);
    const pictures = new Map<string, Buffer>();
    for (let at = 8; at < file.length; at += file.readUInt32BE(at + 4))
      pictures.set(
        file.toString("latin1", at, at + 4),
        file.subarray(at + 8, at + file.readUInt32BE(at + 4)),
      );
    for (const [type, size] of Object.entries(SIZES)) expectIcon(pictures.get(type)!, size, MAC_MARGIN);
  });
});
