import type { JSX } from "preact";
import { currentRun } from "#client/sim-client";
import type { Picture } from "#kit/picture";
import { PictureDialog } from "#kit/picture-dialog";
import type { ShellDialogProps } from "./dialogs";
import { manifestOf } from "./games";

async function pictureOfRun(): Promise<Picture> {
  const run = currentRun.peek()!;
  const { kingdom } = await run.archives();
  return manifestOf(run).loadPicture!(run.view.peek(), kingdom);
}

export function RunPictureDialog({ onClose }: ShellDialogProps): JSX.Element {
  return <PictureDialog load={pictureOfRun} onClose={onClose} />;
}
