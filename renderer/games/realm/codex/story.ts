import { profileSchema } from "#games/realm/content/profile";
import { REGION_IDS } from "#games/realm/content/regions";
import { ALL_FRAGMENTS, type StoryRead } from "#games/realm/content/story";
import type { RealmView } from "#games/realm/view/types";
import type { Entry, Passage } from "#kit/codex/types";
import type { Discoveries } from "#kit/manifest";
import { ICONS } from "#ui/icons";
import { storyOf } from "../panels/words";
import { fragmentName, fragmentsOf, isFound, storyOutlook } from "../story/fragments";
import { t } from "../text";

const storySchema = profileSchema.pick({ storyFragments: true, localFragments: true });

/** All that any of these kingdoms has found. */
function readIn(profiles: object[]): StoryRead {
  const each = profiles.flatMap((profile) => storySchema.safeParse(profile).data ?? []);
  return {
    storyFragments: Math.max(0, ...each.map(({ storyFragments }) => storyFragments)),
    localFragments: each.flatMap(({ localFragments }) => localFragments),
  };
}

function fragmentEntry(fragment: number, read: StoryRead): Entry {
  const gap = !isFound(read, fragment);
  const { title, text } = gap
    ? { title: t("realmCodex.story.unfound"), text: t("realmCodex.story.whereToLook") }
    : storyOf(fragment);
  const icon = gap ? ICONS.help : ICONS.quill;
  return {
    id: `story.${fragment}`,
    name: fragmentName(fragment, title),
    about: text,
    icon,
    sections: [],
    gap,
  };
}

/** The whole story on one page, and then each fragment by itself. One not yet found gives nothing away. */
export function storyEntries({ view, profiles }: Discoveries<RealmView>): Entry[] {
  const read = view ?? readIn(profiles);
  const fragments = REGION_IDS.flatMap(fragmentsOf).map((fragment) => fragmentEntry(fragment, read));
  const found = fragments.filter(({ gap }) => !gap);
  const left = ALL_FRAGMENTS - found.length;
  const toCome: Passage[] = [
    { text: t("realm.story.left", { count: left }), gap: true },
    ...(view ? [{ text: storyOutlook(view), gap: true }] : []),
  ];
  const whole: Entry = {
    id: "story",
    name: t("realmCodex.story.name"),
    about: t("realmCodex.story.about", { found: found.length, all: ALL_FRAGMENTS }),
    icon: ICONS.book,
    sections: [
      ...found.map(({ name, about }) => ({ title: name, text: about })),
      ...(left > 0 ? toCome : []),
    ],
    see: ["site.ruin"],
  };
  return [whole, ...fragments];
}
