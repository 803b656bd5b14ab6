import type { JSX } from "preact";
import { REGION_IDS } from "#games/realm/content/regions";
import type { Scenery } from "#games/realm/view/types";
import { Choice, roveByArrows } from "#ui";
import ui from "#ui/styles/utilities.module.css";
import { useView } from "../panels/use-realm";
import { t } from "../text";
import { DestinationCard } from "./destination-card";
import styles from "./destinations.module.css";
import type { Plans } from "./itinerary";

/** The cards of one region. After the ending there is a choice of region too. */
export function Destinations({ plans, sketches }: { plans: Plans; sketches: Scenery[] }): JSX.Element {
  const destinations = useView(({ greatMap }) => greatMap!.destinations);
  const isLost = useView(({ phase }) => phase === "defeated");
  const ended = useView((view) => view.ended);
  const { region, errand } = destinations[plans.itinerary.destination]!;
  const shown = [...destinations.entries()].filter(([, each]) => each.region === region);
  const title = errand === "ford" ? "last" : isLost ? "lost" : "title";
  return (
    <section class={styles.destinations}>
      {!ended && <h3 class={ui.ruled}>{t(`greatMap.destinations.${title}`)}</h3>}
      {ended && (
        <Choice
          label={t("greatMap.destinations.title")}
          value={region}
          options={REGION_IDS.map((value) => ({ value, label: t(`content.regions.${value}.name`) }))}
          onChange={(wanted) => {
            if (wanted !== region)
              plans.choose({ destination: destinations.findIndex((each) => each.region === wanted) });
          }}
        />
      )}
      <div
        class={styles.cards}
        role="radiogroup"
        aria-label={t("greatMap.destinations.label")}
        onKeyDown={roveByArrows}
      >
        {shown.map(([index, destination]) => (
          <DestinationCard
            key={index}
            destination={destination}
            sketch={sketches[index]}
            isChosen={index === plans.itinerary.destination}
            isSame={isLost && index === 0}
            onChoose={() => plans.choose({ destination: index })}
          />
        ))}
      </div>
    </section>
  );
}
