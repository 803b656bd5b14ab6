import type { RealmView } from "#games/realm/view/types";
import { nameOfPlace } from "../names";
import { type PlacedName, layOutNames, uncrowded } from "./name-layout";

/** Keeps the names' layout from frame to frame, and when each was first seen. */
export class PlaceNames {
  private places: RealmView["places"] | null = null;
  private all: PlacedName[] = [];
  private shown: { magnify: number; names: PlacedName[] } | null = null;
  private readonly writtenAt = new Map<number, { text: string; clock: number }>();
  /** Undefined until the ford has been looked at, and null while it has no name. */
  private fordWrittenAt: number | null | undefined;

  /** A name that is new or changed is written afresh, but not those that are there when a save is opened. */
  update(view: RealmView, clock: number): void {
    if (view.places === this.places) return;
    this.all = layOutNames(view, view.places, (place) => nameOfPlace(view, place));
    for (const { id, text } of this.all) {
      if (this.writtenAt.get(id)?.text !== text)
        this.writtenAt.set(id, { text, clock: this.places ? clock : -Infinity });
    }
    [this.places, this.shown] = [view.places, null];
  }

  at(magnify: number): PlacedName[] {
    if (this.shown?.magnify !== magnify) this.shown = { magnify, names: uncrowded(this.all, magnify) };
    return this.shown.names;
  }

  /** Null until it is named. */
  ageOfFord(named: boolean, clock: number): number | null {
    if (!named) return (this.fordWrittenAt = null);
    this.fordWrittenAt ??= this.fordWrittenAt === null ? clock : -Infinity;
    return clock - this.fordWrittenAt;
  }

  ageOf({ id }: PlacedName, clock: number): number {
    return clock - this.writtenAt.get(id)!.clock;
  }
}
