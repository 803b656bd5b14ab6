import type { JSX } from "preact";
import { z } from "#core/zod";
import { defineSettings } from "#platform/settings";
import { Button, ICONS, Toggle, toast } from "#ui";
import { t } from "./text/manifest";

export const realmSettings = defineSettings({
  /** The guide's lessons that were done, skipped, or left up for long enough. */
  lessonsPassed: z.array(z.string()).catch([]),
  guideFinished: z.boolean().catch(false),
  pauseAtWaves: z.boolean().catch(true),
  pauseAtSurgeFronts: z.boolean().catch(false),
});

function restartGuide(): void {
  realmSettings.change({ guideFinished: false, lessonsPassed: [] });
  toast(t("realm.settings.guideRestarted"), { essential: true });
}

export function RestartGuideButton(): JSX.Element | null {
  if (!realmSettings.current.value.guideFinished) return null;
  return (
    <Button size="small" icon={ICONS.again} onClick={restartGuide}>
      {t("realm.settings.replayGuide")}
    </Button>
  );
}

export function PauseSettings(): JSX.Element {
  const toggles = (["pauseAtWaves", "pauseAtSurgeFronts"] as const).map((name) => (
    <Toggle
      key={name}
      label={t(`realm.settings.${name}`)}
      value={realmSettings.current.value[name]}
      onChange={(on) => realmSettings.change({ [name]: on })}
    />
  ));
  return <>{toggles}</>;
}
