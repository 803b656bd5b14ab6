import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import type { ArchivedMap } from "#games/realm/archive/archived-map";
import { DEEPEST } from "#games/realm/content/deeper-fog";
import { Button, Dialog, ICONS, Icon } from "#ui";
import ui from "#ui/styles/utilities.module.css";
import { useArchives } from "../archives/use-archives";
import { CAMPAIGN_ICONS } from "../panels/icons/campaign";
import { useView } from "../panels/use-realm";
import { t } from "../text";
import { castOf, chaptersOf } from "./afterwards";
import { ChapterPage } from "./chapter-page";
import { Credits } from "./credits";
import styles from "./epilogue.module.css";

function Deeper(): JSX.Element {
  return (
    <div class={styles.deeper}>
      <Icon glyph={CAMPAIGN_ICONS.depth} />
      <p class={styles.prose}>{t("ford.epilogue.deeper.text", { levels: DEEPEST })}</p>
      <p class={ui.soft}>{t("ford.epilogue.deeper.thanks")}</p>
    </div>
  );
}

function pagesOf(archives: ArchivedMap[]): { title: string; body: JSX.Element }[] {
  return [
    ...chaptersOf(archives).map((chapter) => ({
      title: t(chapter.land === "wrensFord" ? "ford.name" : `content.regions.${chapter.land}.name`),
      body: <ChapterPage chapter={chapter} />,
    })),
    { title: t("ford.epilogue.credits.title"), body: <Credits cast={castOf(archives)} /> },
    { title: t("ford.epilogue.deeper.title"), body: <Deeper /> },
  ];
}

/** What became of each land and of those who drew it, and then the credits. It fills the window. */
export function Epilogue({ onDone }: { onDone: () => void }): JSX.Element {
  const archives = useArchives();
  const pages = useMemo(() => pagesOf(archives ?? []), [archives]);
  const [at, setAt] = useState(0);
  const isLast = at === pages.length - 1;
  const actions = (
    <>
      <Button variant="quiet" icon={ICONS.skip} onClick={onDone}>
        {t("ford.epilogue.skip")}
      </Button>
      <span class={ui.soft}>{t("ford.epilogue.page", { number: at + 1, all: pages.length })}</span>
      <Button
        icon={ICONS.back}
        aria-disabled={at === 0}
        data-repeats
        onClick={() => setAt(Math.max(0, at - 1))}
      >
        {t("ford.epilogue.back")}
      </Button>
      <Button variant="primary" autofocus data-repeats onClick={isLast ? onDone : () => setAt(at + 1)}>
        {t(isLast ? "ford.epilogue.done" : "ford.epilogue.next")}
      </Button>
    </>
  );
  return (
    <div class={styles.epilogue}>
      <Dialog title={pages[at]!.title} size="vast" actions={actions}>
        <div class={styles.leaves} aria-live="polite" tabIndex={0}>
          <div key={at} class={styles.leaf}>
            {archives && pages[at]!.body}
          </div>
        </div>
      </Dialog>
    </div>
  );
}

/** Shows it again, to a kingdom that has come to the end. */
export function EpilogueButton(): JSX.Element | null {
  const [isOpen, setOpen] = useState(false);
  if (!useView(({ ended }) => ended)) return null;
  return (
    <>
      <Button variant="quiet" size="small" icon={ICONS.book} onClick={() => setOpen(true)}>
        {t("ford.epilogue.again")}
      </Button>
      {isOpen && <Epilogue onDone={() => setOpen(false)} />}
    </>
  );
}
