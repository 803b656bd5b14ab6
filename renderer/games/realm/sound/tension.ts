import { seconds } from "#games/realm/content/time";
import type { RealmView } from "#games/realm/view/types";

const MOODS = ["calm", "uneasy", "desperate"] as const;
type Rung = (typeof MOODS)[number];
/** Wren's Ford is tender throughout, and stays so once its run is over. */
export type Mood = Rung | "tender";

/** How many shadows must be abroad, or at someone's throat. */
const UNEASY = { shadows: 3, attacking: 1 };
const DESPERATE = { attacking: 3 };
/** The music rises at once, but settles only after this long, so that it does not flap. */
const SETTLE_SECONDS = 30;

type Signs = Pick<RealmView, "tick" | "phase" | "beacon" | "fronts" | "shadows" | "unlocked" | "errand">;

function moodOf({ beacon, fronts, shadows, unlocked }: Signs): Rung {
  const attacking = shadows.filter(({ doing }) => doing === "attacking").length;
  const isMarching = fronts.some(({ doing }) => doing !== "gathering");
  if (beacon.state === "surge" || isMarching || attacking >= DESPERATE.attacking) return "desperate";
  if (fronts.length > 0) return "uneasy";
  const harried = unlocked.includes("aggressiveFog") || shadows.length >= UNEASY.shadows;
  return attacking >= UNEASY.attacking || (harried && beacon.state !== "held") ? "uneasy" : "calm";
}

export class Tension {
  private mood: Rung = "calm";
  private feltAt = 0;
  private wasBesieged = false;

  follow(view: Signs): Mood {
    if (view.errand.kind === "ford") return "tender";
    if (view.phase !== "playing") return view.phase === "ascended" ? "calm" : "uneasy";
    const now = moodOf(view);
    const isBesieged = view.fronts.length > 0 || view.beacon.state === "surge";
    // The end of a wave or a surge is heard at once.
    const isOver = this.wasBesieged && !isBesieged;
    this.wasBesieged = isBesieged;
    const settled = isOver || seconds(Math.abs(view.tick - this.feltAt)) >= SETTLE_SECONDS;
    if (settled || MOODS.indexOf(now) >= MOODS.indexOf(this.mood)) {
      this.mood = now;
      this.feltAt = view.tick;
    }
    return this.mood;
  }
}
