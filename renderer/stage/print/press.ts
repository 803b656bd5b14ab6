// A print takes seconds to draw, so it is drawn in a worker of its own. order-print.ts is the page's end.
import { messageOf } from "../../../sim-worker/protocol/outcome";
import { createSheet } from "../paint/sheet";
import { loadTypefaces } from "./lettering";
import { Nib } from "./nib";
import { MM_PER_INCH, pixelsAt } from "./paper";
import { withResolution } from "./png";

export interface PrintJob<Subject> {
  subject: Subject;
  dpi: number;
}

export type PrintResult = { png: Blob } | { fault: string };

/** Call this in the worker. `paint` draws in millimetres. */
export function runPress<Subject>(paint: (nib: Nib, subject: Subject) => void): void {
  const print = async ({ subject, dpi }: PrintJob<Subject>): Promise<PrintResult> => {
    await loadTypefaces((self as unknown as { fonts: FontFaceSet }).fonts);
    const { width, height } = pixelsAt(dpi);
    const sheet = createSheet(width, height);
    sheet.scale(dpi / MM_PER_INCH, dpi / MM_PER_INCH);
    paint(new Nib(sheet), subject);
    return { png: withResolution(await sheet.canvas.convertToBlob({ type: "image/png" }), dpi) };
  };
  self.addEventListener("message", ({ data }: MessageEvent<PrintJob<Subject>>) => {
    void print(data)
      .catch((error): PrintResult => ({ fault: messageOf(error) }))
      .then((result) => self.postMessage(result));
  });
}
