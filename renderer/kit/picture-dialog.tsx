import type { JSX } from "preact";
import { t } from "#locales/text";
import { PRINT_DPI, pixelsAt } from "#stage/print/paper";
import { Button, Dialog, ICONS, Icon, classes } from "#ui";
import type { Picture } from "./picture";
import styles from "./picture-dialog.module.css";
import { usePicture } from "./use-picture";

interface PictureDialogProps {
  load(): Promise<Picture>;
  onClose: () => void;
}

/** Previews a picture, and saves it at full size. */
export function PictureDialog({ load, onClose }: PictureDialogProps): JSX.Element {
  const { shown, status, preview, save } = usePicture(load);
  const isBusy = status?.tone === "busy";
  const mustRedraw = !shown && status?.tone === "danger";
  const act = mustRedraw ? preview : save;
  const actions = (
    <>
      <p role="status" class={styles.pictureStatus} data-tone={status?.tone}>
        {status && (
          <Icon glyph={{ busy: ICONS.hourglass, good: ICONS.check, danger: ICONS.warning }[status.tone]} />
        )}
        {status?.text ?? t("poster.dialog.size", { ...pixelsAt(PRINT_DPI), dpi: PRINT_DPI })}
      </p>
      <Button
        variant="primary"
        icon={mustRedraw ? ICONS.again : ICONS.fetch}
        autofocus
        aria-disabled={isBusy}
        onClick={isBusy ? undefined : () => void act()}
      >
        {t(mustRedraw ? "poster.dialog.again" : "poster.dialog.save")}
      </Button>
    </>
  );
  return (
    <Dialog title={t("poster.title")} icon={ICONS.picture} size="wide" onClose={onClose} actions={actions}>
      <div class={classes(styles.pictureFrame, isBusy && styles.busy)} data-part="picture-frame">
        {shown ? <img src={shown.url} alt={shown.picture.description} /> : <Icon glyph={ICONS.compass} />}
      </div>
    </Dialog>
  );
}
