import type { JSX } from "preact";
import type { ArchivedMap } from "#games/realm/archive/archived-map";
import type { Scenery } from "#games/realm/view/types";
import { useSummary, useView } from "../panels/use-realm";
import { Briefing } from "./briefing";
import { Depth } from "./depth";
import { Destinations } from "./destinations";
import { type Plans, standingOf } from "./itinerary";
import styles from "./map-page.module.css";
import { Packing } from "./packing";
import { Vellum } from "./vellum";

interface MapPageProps {
  plans: Plans;
  print: string | null | undefined;
  maps: readonly ArchivedMap[] | null;
  sketches: Scenery[];
  onOpen: (map: ArchivedMap) => void;
}

export function MapPage({ plans, print, maps, sketches, onOpen }: MapPageProps): JSX.Element {
  const standing = useSummary(standingOf);
  const index = plans.itinerary.destination;
  const destination = useView(({ greatMap }) => greatMap!.destinations)[index]!;
  return (
    <div class={styles.page}>
      <div class={styles.kingdom}>
        <Vellum {...{ standing, print, maps, onOpen }} sketch={sketches[index]} region={destination.region} />
        <Briefing destination={destination} standing={standing} />
        <Depth plans={plans} />
      </div>
      <div class={styles.choices}>
        <div class={styles.scroll}>
          <Destinations plans={plans} sketches={sketches} />
        </div>
        <Packing plans={plans} />
      </div>
    </div>
  );
}
