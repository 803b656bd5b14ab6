// `npm run icons`: draws renderer/icon.svg into every format, beside this file.
import { mkdirSync, writeFileSync } from "node:fs";
import { type Draw, icns, ico } from "./containers";
import { MAC_MARGIN, iconSvg, render } from "./draw";

const PNG_SIZES = [16, 24, 32, 48, 64, 128, 256, 512];

const plain: Draw = (size) => render(iconSvg(size), size).asPng();
const forMac: Draw = (size) => render(iconSvg(size, MAC_MARGIN), size).asPng();
const here = (name: string): URL => new URL(name, import.meta.url);

mkdirSync(here("png"), { recursive: true });
for (const size of PNG_SIZES) writeFileSync(here(`png/${size}x${size}.png`), plain(size));
writeFileSync(here("icon.ico"), ico(plain));
writeFileSync(here("icon.icns"), icns(forMac));
