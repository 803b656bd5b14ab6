import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { t } from "#locales/text";
import { platform } from "#platform";
import { type ListedLog, MOST_LOGS, isInPlay } from "#storage/slots/logs";
import { Badge, Button, Confirm, Dialog, ICONS, classes } from "#ui";
import ui from "#ui/styles/utilities.module.css";
import type { ShellDialogProps } from "../dialogs";
import { CardTool } from "../saves/card-frame";
import { enqueue, currentKingdom, showFailure } from "../saves/current-kingdom";
import styles from "../saves/saves.module.css";
import { refreshSlots, slots } from "../saves/slots";
import { previewPickedFile } from "../saves/transfer";
import { exportReplay, isImported, watchListed } from "./library";
import { LogCard, nameOfRun } from "./log-card";

interface RowProps {
  log: ListedLog;
  /** Not given for the run that a kingdom is in, whose log would only begin again. */
  onDelete?: () => void;
}

function Row({ log, onDelete }: RowProps): JSX.Element {
  const name = nameOfRun(log.card);
  const inPlay = !onDelete && log.slot === currentKingdom.value?.slot && log.card?.outcome === "unfinished";
  const badge = (
    <>
      {inPlay && <Badge tone="good">{t("saves.card.inPlay")}</Badge>}
      {isImported(log) && <Badge icon={ICONS.fetch}>{t("replays.card.imported")}</Badge>}
    </>
  );
  return (
    <LogCard card={log.card} savedAt={log.savedAt} badge={badge}>
      {log.card && (
        <Button
          variant="primary"
          icon={ICONS.play}
          aria-label={t("replays.library.watchNamed", { name })}
          onClick={() => void watchListed(log)}
        >
          {t("replays.library.watch")}
        </Button>
      )}
      <div class={classes(styles.saveTools, styles.logTools)}>
        {log.card && (
          <CardTool
            icon={ICONS.send}
            action={t("replays.library.export")}
            name={name}
            onClick={() => exportReplay(log)}
          />
        )}
        {onDelete && (
          <CardTool icon={ICONS.bin} action={t("saves.kingdoms.delete")} name={name} onClick={onDelete} />
        )}
      </div>
    </LogCard>
  );
}

export function LibraryDialog({ onClose }: ShellDialogProps): JSX.Element {
  const [logs, setLogs] = useState<ListedLog[] | null>(null);
  const [doomed, setDoomed] = useState<ListedLog | null>(null);
  const refresh = (): Promise<void> =>
    enqueue(async () => {
      // The run in play is written first, so that its card shows it as it is now.
      await currentKingdom.peek()?.write();
      await refreshSlots();
      setLogs(await platform.saveStore.logs(null));
    });
  useEffect(() => void refresh(), []);

  const remove = ({ name }: ListedLog): void => {
    setDoomed(null);
    platform.saveStore.removeLog(name).then(refresh, showFailure);
  };
  const kingdoms = slots.value.map(({ id }) => id);
  const actions = (
    <Button icon={ICONS.fetch} onClick={() => void previewPickedFile("replay")}>
      {t("replays.library.import")}
    </Button>
  );
  return (
    <>
      <Dialog title={t("replays.title")} icon={ICONS.eye} size="wide" onClose={onClose} actions={actions}>
        <p class={classes(styles.saveNone, ui.soft)}>
          {t(logs?.length === 0 ? "replays.library.none" : "replays.library.intro", { most: MOST_LOGS })}
        </p>
        <ul class={ui.stack}>
          {logs?.map((log) => (
            <li key={log.name}>
              <Row log={log} onDelete={isInPlay(log, logs, kingdoms) ? undefined : () => setDoomed(log)} />
            </li>
          ))}
        </ul>
      </Dialog>
      {doomed && (
        <Confirm
          title={t("replays.library.deleteTitle")}
          confirm={t("saves.kingdoms.delete")}
          onConfirm={() => remove(doomed)}
          onCancel={() => setDoomed(null)}
        >
          <LogCard card={doomed.card} savedAt={doomed.savedAt} />
          <p>{t("replays.library.deleteBody")}</p>
        </Confirm>
      )}
    </>
  );
}
