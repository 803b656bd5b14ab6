import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { LAST_MOMENT, LONGEST_SIGNATURE } from "../../../../sim-worker/games/atlas/content/rules";
import { t } from "../../../locales/text";
import { clamp } from "../../../stage/sprites/easing";
import { Button, Dialog, ICONS, TextField } from "../../../ui";
import { useAtlas } from "../context";

export function Signing({ onClose }: { onClose: () => void }): JSX.Element {
  const context = useAtlas();
  const [name, setName] = useState(() => context.run.view.peek().variants.at(-1)?.painter ?? "");
  const sign = (): void => {
    context.give({
      type: "sign",
      painter: name.trim().slice(0, LONGEST_SIGNATURE),
      finishedAt: clamp(Date.now(), 0, LAST_MOMENT),
    });
    onClose();
  };
  const action = (
    <Button variant="primary" icon={ICONS.quill} onClick={sign}>
      {t("atlas.signing.confirm")}
    </Button>
  );
  return (
    <Dialog
      title={t("atlas.signing.title")}
      icon={ICONS.quill}
      surface="parchment"
      onClose={onClose}
      actions={action}
    >
      <p>{t("atlas.signing.about")}</p>
      <TextField
        label={t("atlas.signing.name")}
        placeholder={t("atlas.anonymous")}
        maxLength={LONGEST_SIGNATURE}
        autofocus
        value={name}
        onChange={setName}
        onEnter={sign}
      />
    </Dialog>
  );
}
