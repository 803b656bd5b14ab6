// What a process and all its descendants cost, as Linux counts it.
import { existsSync, readFileSync, readdirSync } from "node:fs";
import { setTimeout as pause } from "node:timers/promises";

/** Empty for a process or thread that has just ended. */
function read(path: string): string {
  try {
    return readFileSync(path, "utf8");
  } catch {
    return "";
  }
}

function threadsOf(pid: number): string[] {
  const folder = `/proc/${pid}/task`;
  return existsSync(folder) ? readdirSync(folder).map((thread) => `${folder}/${thread}`) : [];
}

/** The fields after the command's name, which may itself hold spaces. */
function statusOf(pid: number): string[] {
  return read(`/proc/${pid}/stat`).split(") ").at(-1)!.split(" ");
}

function familyOf(root: number): number[] {
  if (process.platform !== "linux")
    throw new Error("Memory and CPU are read from /proc, which only Linux has.");
  const everyone = readdirSync("/proc").map(Number).filter(Number.isInteger);
  const parents = new Map(everyone.map((pid) => [pid, Number(statusOf(pid)[1])]));
  const family = [root];
  for (const member of family) family.push(...everyone.filter((pid) => parents.get(pid) === member));
  return family;
}

function sum(values: number[]): number {
  return values.reduce((total, value) => total + value, 0);
}

/** Proportional set size: a page that several processes share is split among them. */
export function megabytesOf(root: number): number {
  const kilobytes = (pid: number) =>
    Number(/^Pss:\s+(\d+)/m.exec(read(`/proc/${pid}/smaps_rollup`))?.[1] ?? 0);
  return sum(familyOf(root).map(kilobytes)) / 1024;
}

function nanosecondsByThread(root: number): Map<string, number> {
  const threads = familyOf(root).flatMap(threadsOf);
  return new Map(threads.map((thread) => [thread, Number(read(`${thread}/schedstat`).split(" ")[0])]));
}

/** The share of one core that is used while `work` runs, or over so many milliseconds. */
export async function coresUsed(root: number, during: number | (() => Promise<unknown>)): Promise<number> {
  const [before, began] = [nanosecondsByThread(root), performance.now()];
  await (typeof during === "number" ? pause(during) : during());
  const spent = [...nanosecondsByThread(root)].map(([thread, now]) =>
    Math.max(0, now - (before.get(thread) ?? 0)),
  );
  return sum(spent) / 1e6 / (performance.now() - began);
}

/** Linux counts a process's time in hundredths of a second. */
const MS_PER_CLOCK_TICK = 10;

/** The processor's time, in user and system, of all this process's children that have ended. */
export function childrensCpuMs(): number {
  return sum(statusOf(process.pid).slice(13, 15).map(Number)) * MS_PER_CLOCK_TICK;
}
