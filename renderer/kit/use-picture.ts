import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import { messageOf } from "#core/result";
import { t } from "#locales/text";
import { platform } from "#platform";
import { PREVIEW_DPI, PRINT_DPI } from "#stage/print/paper";
import { type Picture, savePicture } from "./picture";

interface PictureState {
  /** Null until the preview is drawn. */
  shown: { picture: Picture; url: string } | null;
  status: { tone: "busy" | "good" | "danger"; text: string } | null;
  preview(): Promise<void>;
  save(): Promise<void>;
}

/** Draws a preview at once, and the full picture when it is first saved. Unmounting stops either. */
export function usePicture(load: () => Promise<Picture>): PictureState {
  const [shown, setShown] = useState<PictureState["shown"]>(null);
  const [status, setStatus] = useState<PictureState["status"]>(null);
  const closing = useMemo(() => new AbortController(), []);
  const print = useRef<Blob | null>(null);
  const fail = (what: "notDrawn" | "notSaved", error: unknown): void =>
    setStatus({ tone: "danger", text: t(`poster.dialog.${what}`, { detail: messageOf(error) }) });

  async function preview(): Promise<void> {
    setStatus({ tone: "busy", text: t("poster.dialog.sketching") });
    try {
      const picture = await load();
      const url = URL.createObjectURL(await picture.draw(PREVIEW_DPI, closing.signal));
      closing.signal.addEventListener("abort", () => URL.revokeObjectURL(url));
      setShown({ picture, url });
      setStatus(null);
    } catch (error) {
      fail("notDrawn", error);
    }
  }

  async function save(): Promise<void> {
    if (!shown) return;
    setStatus({ tone: "busy", text: t("poster.dialog.printing") });
    try {
      print.current ??= await shown.picture.draw(PRINT_DPI, closing.signal);
      const saved = await savePicture(print.current, shown.picture.name);
      const text = t(platform.kind === "desktop" ? "poster.dialog.saved" : "poster.dialog.downloaded");
      setStatus(saved ? { tone: "good", text } : null);
    } catch (error) {
      fail(print.current ? "notSaved" : "notDrawn", error);
    }
  }

  useEffect(() => {
    void preview();
    return () => closing.abort();
  }, []);
  return { shown, status, preview, save };
}
