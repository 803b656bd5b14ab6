import type { JSX } from "preact";
import type { Hex } from "#core/hex";
import { Button, ICONS } from "#ui";
import { useClans } from "../../context";
import { MOST_CHOSEN, togglePatrol } from "../../controls/patrolling";
import { CLANS_ICONS } from "../../icons/icons";
import { t } from "../../text";
import { Choices } from "./choices";

/** Shown while a patrol is being laid. */
export function PatrolTray({ waypoints }: { waypoints: Hex[] }): JSX.Element {
  const context = useClans();
  const count = waypoints.length;
  const takeBack = (): void =>
    void (context.mode.value = { kind: "patrol", waypoints: waypoints.slice(0, -1) });
  return (
    <Choices
      title={t("clansCommand.patrol.title", { count, most: MOST_CHOSEN })}
      note={t(count === 0 ? "clansCommand.patrol.first" : "clansCommand.patrol.next")}
    >
      {count > 0 && (
        <>
          <Button
            variant="primary"
            size="small"
            icon={CLANS_ICONS.patrol}
            onClick={() => togglePatrol(context)}
          >
            {t("clansCommand.patrol.begin")}
          </Button>
          <Button size="small" icon={CLANS_ICONS.undo} onClick={takeBack}>
            {t("clansCommand.patrol.takeBack")}
          </Button>
        </>
      )}
      <Button size="small" icon={ICONS.close} onClick={() => (context.mode.value = { kind: "select" })}>
        {t("shell.cancel")}
      </Button>
    </Choices>
  );
}
