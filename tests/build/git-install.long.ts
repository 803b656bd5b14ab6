// A git URL has nothing built, so npm must install every tool and build the package by itself.
import { execFileSync, spawn } from "node:child_process";
import { createHash } from "node:crypto";
import { once } from "node:events";
import { cpSync, existsSync, readFileSync, readdirSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, onTestFinished, test } from "vitest";
import { scratchFolder } from "../support/scratch";

const run = (cwd: string, command: string, ...args: string[]) =>
  execFileSync(command, args, { cwd, encoding: "utf8", stdio: "pipe" });

/** The working tree as a repository of its own. */
function gitUrl() {
  const repository = scratchFolder();
  const files = run(".", "git", "ls-files", "-z", "--cached", "--others", "--exclude-standard").split("\0");
  for (const file of files.filter(existsSync)) cpSync(file, join(repository, file));
  const git = (...args: string[]) =>
    run(repository, "git", "-c", "user.name=Test", "-c", "user.email=", ...args);
  git("init");
  git("add", ".");
  git("commit", "--no-gpg-sign", "--message", "Snapshot");
  expect(readdirSync(repository)).not.toContain("dist");
  return `git+${pathToFileURL(repository)}`;
}

function fingerprints(folder: string) {
  const files = readdirSync(folder, { recursive: true, encoding: "utf8" }).filter(
    (name) => !/(^|\/)\./.test(name) && statSync(join(folder, name)).isFile(),
  );
  const hashOf = (name: string) =>
    createHash("sha256")
      .update(readFileSync(join(folder, name)))
      .digest("hex");
  return Object.fromEntries(files.map((name) => [name, hashOf(name)]));
}

test.skipIf(process.platform === "win32")(
  "installed from a git URL, the package is the checkout's build, and both its commands work",
  async () => {
    const project = scratchFolder();
    const command = (name: string) => join(project, "node_modules/.bin", name);
    writeFileSync(join(project, "package.json"), "{}");
    run(project, "npm", "install", "--prefer-offline", "--no-audit", "--no-fund", gitUrl());

    // npm-package.spec.ts plays these same bytes in a window.
    run(".", "npm", "run", "prepare");
    expect(fingerprints(join(project, "node_modules/cartographers-fog/dist"))).toEqual(fingerprints("dist"));

    const played = run(project, command("fog-sim"), "play", "--minutes", "1", "--json");
    expect(JSON.parse(played)).toMatchObject({ ticks: 1200 });

    // With no Electron beside it, it serves the game.
    const { ELECTRON_OVERRIDE_DIST_PATH, ...env } = process.env;
    const launcher = spawn(command("cartographers-fog"), ["--port=0"], { cwd: project, env });
    onTestFinished(() => void launcher.kill());
    const [address] = /http:\/\/127\.0\.0\.1:\d+\//.exec(String(await once(launcher.stdout, "data")))!;
    expect(await (await fetch(address)).text()).toBe(readFileSync("dist/renderer/index.html", "utf8"));
  },
);
