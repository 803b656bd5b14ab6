import { clamp } from "#core/maths";

/** Puts a picture on a canvas at about the size that it is seen, since a browser that shrinks one far breaks up its lines. */
export function reduceOnto(canvas: HTMLCanvasElement, picture: OffscreenCanvas): void {
  const fit = Math.min(canvas.clientWidth / picture.width, canvas.clientHeight / picture.height);
  const scale = clamp(1.5 * fit * devicePixelRatio, 0.25, 1);
  Object.assign(canvas, { width: picture.width * scale, height: picture.height * scale });
  const ctx = canvas.getContext("2d")!;
  ctx.imageSmoothingQuality = "high";
  ctx.drawImage(picture, 0, 0, canvas.width, canvas.height);
}
