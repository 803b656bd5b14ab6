// The built renderer as a web site. The app's protocol and the launcher's server both answer from here.
import { readFile } from "node:fs/promises";
import { extname, join, sep } from "node:path";
import { fileURLToPath } from "node:url";

/** Every bundle sits in a folder beside the renderer's. */
const ROOT = fileURLToPath(new URL("../renderer", import.meta.url));

const CONTENT_SECURITY_POLICY = [
  "default-src 'none'",
  "script-src 'self'",
  "worker-src 'self'",
  "style-src 'self'",
  "font-src 'self'",
  "img-src 'self' data: blob:",
  "connect-src 'self' data: blob:",
  "base-uri 'none'",
  "form-action 'none'",
  "frame-ancestors 'none'",
].join("; ");

export const CONTENT_TYPES: Record<string, string> = {
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript",
  ".css": "text/css",
  ".json": "application/json",
  ".svg": "image/svg+xml",
  ".png": "image/png",
  ".woff": "font/woff",
  ".woff2": "font/woff2",
};

interface Answer {
  statusCode: number;
  headers: Record<string, string>;
  data: Buffer;
}

const NOT_FOUND: Answer = { statusCode: 404, headers: {}, data: Buffer.alloc(0) };

export async function answerRequest(url: string): Promise<Answer> {
  try {
    const { pathname } = new URL(url, "http://localhost");
    const file = join(ROOT, pathname === "/" ? "index.html" : decodeURIComponent(pathname));
    const type = CONTENT_TYPES[extname(file)];
    if (!type || !file.startsWith(ROOT + sep)) return NOT_FOUND;
    const headers = {
      "Content-Type": type,
      "Content-Security-Policy": CONTENT_SECURITY_POLICY,
      "X-Content-Type-Options": "nosniff",
      "Cache-Control": "no-cache",
    };
    return { statusCode: 200, headers, data: await readFile(file) };
  } catch {
    return NOT_FOUND;
  }
}
