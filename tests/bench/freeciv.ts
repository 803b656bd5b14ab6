// The Clans' baseline: Debian's `freeciv-server`, playing by itself.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { chownSync, existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { type AddressInfo, createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { MATCH, type Played } from "./match";
import { childrensCpuMs } from "./screen/processes";

const SERVER = "/usr/games/freeciv-server";
const LOOPBACK = "127.0.0.1";
const NOBODY = 65534;
const MOST_MS = 600_000;

export const hasFreeciv = () => existsSync(SERVER);

const settingsFor = (seed: number) => [
  `set aifill ${MATCH.players}`,
  "set minplayers 0",
  "hard",
  "set topology WRAPX|HEX|ISO",
  "set mapsize XYSIZE",
  `set xsize ${MATCH.width}`,
  `set ysize ${MATCH.height}`,
  `set gameseed ${seed}`,
  `set mapseed ${seed}`,
  `set endturn ${MATCH.turns}`,
  "set timeout -1",
  'set autosaves ""',
  "set scorelog enabled",
  "set scorefile score.log",
];

async function freePort() {
  const listener = createServer().listen(0, LOOPBACK);
  await once(listener, "listening");
  const { port } = listener.address() as AddressInfo;
  await once(listener.close(), "close");
  return port;
}

/** Runs the script in a folder of its own, never as root, and where no other machine can hear of it. */
async function serve(script: string[]) {
  const folder = mkdtempSync(join(tmpdir(), "freeciv-"));
  const user = process.getuid!() === 0 ? { uid: NOBODY, gid: NOBODY } : {};
  try {
    if (user.uid) chownSync(folder, NOBODY, NOBODY);
    writeFileSync(join(folder, "bench.serv"), `${script.join("\n")}\n`);
    const unheard = ["--bind", LOOPBACK, "--port", String(await freePort()), "--Announce", "none"];
    const before = childrensCpuMs();
    const server = spawn(SERVER, [...unheard, "--exit-on-end", "--read", "bench.serv"], {
      ...user,
      cwd: folder,
      env: { HOME: folder },
      stdio: "ignore",
      timeout: MOST_MS,
    });
    const [code, signal] = await once(server, "close");
    if (code !== 0) throw new Error(`freeciv-server ended with ${code ?? signal}.`);
    const log = join(folder, "score.log");
    return { cpuMs: childrensCpuMs() - before, scores: existsSync(log) ? readFileSync(log, "utf8") : "" };
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}

/** The log has a line `data TURN TAG PLAYER VALUE` as each turn begins, so turn 2's are as the first turn left them. */
function cityTurnsIn(scores: string) {
  const tag = /^tag (\d+) cities$/m.exec(scores)?.[1];
  const counts = [...scores.matchAll(new RegExp(`^data (\\d+) ${tag} \\d+ (\\d+)$`, "gm"))];
  const turns = Number(counts.at(-1)?.[1] ?? 1) - 1;
  if (turns !== MATCH.turns) throw new Error(`freeciv-server played ${turns} turns of ${MATCH.turns}.`);
  return counts.reduce((sum, [, turn, cities]) => sum + (turn === "1" ? 0 : Number(cities)), 0);
}

/** `cold` is a whole process. Each of `warm` is less what it costs to start the server and read its rules. */
export async function playFreeciv(): Promise<{ cold: Played; warm: Played[] }> {
  const { cpuMs: startMs } = await serve(["quit"]);
  const games: Played[] = [];
  for (const seed of MATCH.seeds) {
    const { cpuMs, scores } = await serve([...settingsFor(seed), "start"]);
    games.push({ cpuMs, cityTurns: cityTurnsIn(scores) });
  }
  return { cold: games[0]!, warm: games.map((game) => ({ ...game, cpuMs: game.cpuMs - startMs })) };
}
