// Prints the hash of each golden replay and of some fresh runs, for one system's list to be compared with another's.
import { execFileSync } from "node:child_process";
import { readdirSync } from "node:fs";

const GOLDEN = "tests/fixtures/replays";
const SEEDS = ["amber", "birch", "cairn"];

const runs = [
  ...readdirSync(GOLDEN)
    .sort()
    .map((name) => ["replay", `${GOLDEN}/${name}`]),
  ...SEEDS.map((seed) => ["play", "--seed", seed]),
  ...["delve", "homeward", "atlas"].map((game) => ["play", "--game", game]),
];

for (const args of runs) {
  const printed = execFileSync(process.execPath, ["dist/sim/fog-sim.js", ...args, "--json"], {
    encoding: "utf8",
  });
  const { hash, ticks } = JSON.parse(printed);
  console.log(`${hash} after ${ticks} ticks of ${args.join(" ")}`);
}
