import type { JSX } from "preact";
import { REGION_IDS, type RegionId } from "#games/realm/content/regions";
import { ICONS, Icon } from "#ui";
import ui from "#ui/styles/utilities.module.css";
import { useSummary, useView } from "../panels/use-realm";
import { storyOf } from "../panels/words";
import { t } from "../text";
import { fragmentName, fragmentsOf, isFound, isLocal, storyOutlook } from "./fragments";
import styles from "./story.module.css";

function Chapter({ region }: { region: RegionId }): JSX.Element | null {
  const found = useSummary((view) => fragmentsOf(region).filter((one) => isFound(view, one)), [region]);
  const outlook = useView((view) => (view.region === region ? storyOutlook(view) : null), [region]);
  if (found.length === 0 && !outlook) return null;
  const left = fragmentsOf(region).length - found.length;
  return (
    <section class={ui.stack}>
      <h2 class={ui.ruled}>{t(`content.regions.${region}.name`)}</h2>
      <ol class={styles.fragments}>
        {found.map((fragment) => {
          const { title, text } = storyOf(fragment);
          return (
            <li key={fragment} data-surface="parchment">
              <h3>{isLocal(fragment) ? title : fragmentName(fragment, title)}</h3>
              <p>{text}</p>
            </li>
          );
        })}
        {(outlook || left > 0) && (
          <li class={ui.empty}>
            <Icon glyph={ICONS.book} />
            {outlook ?? t("realm.story.left", { count: left })}
          </li>
        )}
      </ol>
    </section>
  );
}

export function StoryPage(): JSX.Element {
  return (
    <div class={styles.story}>
      {REGION_IDS.map((region) => (
        <Chapter key={region} region={region} />
      ))}
    </div>
  );
}
