// What the replay of a finished game may tell, and no seat could know in play.
import { copyOf } from "#core/copy";
import type { Given } from "#engine/turns";
import type { Command } from "../commands/schema";
import type { World } from "../state/world";
import type { Hindsight } from "./types";

/** They are read from the commands, so the whole game's are known before any of it has been played through. */
function aimsIn(commands: Iterable<Given<Command>>): Hindsight["aims"] {
  const aims: Hindsight["aims"] = [];
  const latest: Hindsight["aims"] = [];
  for (const { tick, command } of commands) {
    const { seat } = command;
    if (command.type === "intend")
      aims.push((latest[seat] = { seat, aim: command.plan.options[0]!.aim, from: tick, to: tick }));
    else if (latest[seat]) latest[seat].to = tick;
  }
  return aims;
}

export function hindsight(
  { clans, charts }: World,
  topic: string,
  commands: Iterable<Given<Command>>,
): Hindsight[keyof Hindsight] | undefined {
  if (topic === "aims") return aimsIn(commands);
  if (topic !== "plans") return undefined;
  return clans.map(({ seat, id, alive }) => ({ seat, id, alive, plan: copyOf(charts[seat]!.plan) }));
}
