/** Fills the host with the scene behind the title. Returns a function that removes it. */
export function mountTitleBackdrop(host: HTMLElement): () => void {
  const canvas = document.createElement("canvas");
  canvas.style.cssText = "position:absolute;inset:0;width:100%;height:100%";
  canvas.style.background = "radial-gradient(at 50% 80%, #5a4630, #1b1f38 45%, #0b0d18)";
  host.prepend(canvas);
  return () => canvas.remove();
}
