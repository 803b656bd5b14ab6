import { platform } from "#platform";
import { exportName } from "#platform/export-name";

/** A picture that a game makes of a run, for the player to keep. */
export interface Picture {
  /** What its file is called, before that is made safe. */
  name: string;
  /** The alternative text, for a screen reader. */
  description: string;
  /** Resolves to a PNG of an A2 sheet. It must not hold up the page. */
  draw(dpi: number, signal: AbortSignal): Promise<Blob>;
}

/** Through the system's dialog on the desktop, and as a download in a browser. False if the player cancels. */
export async function savePicture(png: Blob, title: string): Promise<boolean> {
  return platform.savePicture({
    name: exportName(title, "png"),
    bytes: new Uint8Array(await png.arrayBuffer()),
  });
}
