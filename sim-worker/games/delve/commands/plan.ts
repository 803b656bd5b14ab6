import { chaptersBy } from "../content/story";
import type { Delve } from "../state/delve";
import { withProgress } from "../systems/progress";
import { planEnterContest, planLeaveContest, planSetDay, planWear } from "./board";
import { planCleanse, planDescend, planStrike, planUse } from "./digging";
import { planBuyFromShelf, planBuySupply, planSell, planTrade } from "./market";
import { type DelvePlan, need, unlessAny } from "./plans";
import type { Command, CommandOf } from "./schema";
import { planBuyPick, planLearn, planTemper } from "./workshop";

type Planner<Type extends Command["type"]> = (delve: Delve, command: CommandOf<Type>) => DelvePlan;

function planRead({ depth, chaptersRead }: Delve, { chapter }: CommandOf<"read">): DelvePlan {
  const objections = [
    need(chapter <= chaptersBy(depth), "chapterUnreached"),
    need(!chaptersRead.includes(chapter), "alreadyRead"),
  ];
  return unlessAny(objections, () => chaptersRead.push(chapter));
}

const PLANNERS: { [Type in Command["type"]]: Planner<Type> } = {
  strike: planStrike,
  descend: planDescend,
  use: planUse,
  cleanse: planCleanse,
  buyPick: planBuyPick,
  temper: planTemper,
  learn: planLearn,
  buySupply: planBuySupply,
  sell: planSell,
  trade: planTrade,
  buyFromShelf: planBuyFromShelf,
  read: planRead,
  setDay: planSetDay,
  enterContest: planEnterContest,
  leaveContest: planLeaveContest,
  wear: planWear,
};

export function plan(delve: Delve, command: Command): DelvePlan {
  const planned = (PLANNERS[command.type] as Planner<Command["type"]>)(delve, command);
  return planned.refusal ? planned : { ...planned, commit: () => withProgress(delve, planned.commit) };
}
