import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Dialog } from "#ui";
import { IconButton } from "#ui/icon-button";
import { CAMPAIGN_ICONS } from "../panels/icons/campaign";
import { useRealm, useView } from "../panels/use-realm";
import { t } from "../text";
import { ArchivesGallery } from "./gallery";

/** Opens the Archives during a run. A replay has none, and nor has a kingdom that has yet to Ascend. */
export function ArchivesButton(): JSX.Element | null {
  const { watching } = useRealm().run;
  const hasAscended = useView(({ ascensions }) => ascensions > 0);
  const [isOpen, setOpen] = useState(false);
  if (watching || !hasAscended) return null;
  const [title, icon] = [t("archives.title"), CAMPAIGN_ICONS.archives];
  return (
    <>
      <IconButton label={title} icon={icon} onClick={() => setOpen(true)} />
      {isOpen && (
        <Dialog title={title} icon={icon} size="vast" onClose={() => setOpen(false)}>
          <ArchivesGallery />
        </Dialog>
      )}
    </>
  );
}
