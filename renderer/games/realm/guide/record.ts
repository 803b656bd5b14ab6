// What the settings remember of the guide.
import { realmSettings } from "../settings";

export function remember(lesson: string): void {
  realmSettings.change({ lessonsPassed: [...realmSettings.current.peek().lessonsPassed, lesson] });
}

/** The basics are over. Waves and the surge are still taught. */
export function finish(): void {
  if (!realmSettings.current.peek().guideFinished) realmSettings.change({ guideFinished: true });
}

export function skip(): void {
  realmSettings.change({ guideFinished: true, lessonsPassed: [] });
}

/** Nobody gets to the end of the basics without passing the tower's lesson. */
export function wasSkipped(): boolean {
  const { guideFinished, lessonsPassed } = realmSettings.current.value;
  return guideFinished && !lessonsPassed.includes("tower");
}
