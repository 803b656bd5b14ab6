import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { NAMING } from "#games/realm/content/features";
import { Button, Dialog, ICONS, TextField } from "#ui";
import type { NamedPlace } from "../../lookups";
import { nameOfPlace } from "../../names";
import { t } from "../../text";
import { useRealm } from "../use-realm";

function RenameDialog({ place, onClose }: { place: NamedPlace; onClose: () => void }): JSX.Element {
  const context = useRealm();
  const [name, setName] = useState(place.name ?? "");
  // A pasted name may bring a tab or the like, which the command would refuse.
  const rename = (): void =>
    void context
      .give({ type: "renamePlace", place: place.id, name: name.replace(/\p{Cc}/gu, " ") })
      .then(onClose);
  const actions = (
    <>
      <Button onClick={onClose}>{t("shell.cancel")}</Button>
      <Button variant="primary" onClick={rename}>
        {t("survey.places.rename")}
      </Button>
    </>
  );
  return (
    <Dialog
      title={t("survey.places.title")}
      icon={ICONS.quill}
      size="narrow"
      onClose={onClose}
      actions={actions}
    >
      <TextField
        label={t("survey.places.field")}
        hint={t("survey.places.hint")}
        placeholder={nameOfPlace(context.view.peek(), { ...place, name: null })}
        maxLength={NAMING.longestName}
        autofocus
        value={name}
        onChange={setName}
        onEnter={rename}
      />
    </Dialog>
  );
}

export function RenameButton({ place }: { place: NamedPlace }): JSX.Element | null {
  const { run, view } = useRealm();
  const [open, setOpen] = useState(false);
  if (run.watching) return null;
  const label = t("survey.places.renameOne", { name: nameOfPlace(view.peek(), place) });
  return (
    <>
      <Button size="small" icon={ICONS.quill} aria-label={label} onClick={() => setOpen(true)}>
        {t("survey.places.rename")}
      </Button>
      {open && <RenameDialog place={place} onClose={() => setOpen(false)} />}
    </>
  );
}
