import type { TurnAutoplay } from "#engine/seat-bot";
import { BOTS } from "../bots/bots";
import { USUAL_BOT } from "../content/seats";
import type { ClansTypes } from "../types";
import { clansArena } from "./duels";
import { watchClans } from "./observer";
import { clansBalance } from "./targets";

export const clansAutoplay: TurnAutoplay<ClansTypes> = {
  seatBots: BOTS,
  defaultBot: USUAL_BOT,
  watch: watchClans,
  balance: clansBalance,
  arena: clansArena,
};
