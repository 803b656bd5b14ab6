import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { answerRequest } from "../site";

const HOST = "127.0.0.1";

/** Serves the game to this machine alone, and resolves to its address. */
export async function serve(port: number): Promise<string> {
  const server = createServer(async (request, response) => {
    const { statusCode, headers, data } = await answerRequest(request.url ?? "/");
    response.writeHead(statusCode, headers).end(data);
  });
  await once(server.listen(port, HOST), "listening");
  return `http://${HOST}:${(server.address() as AddressInfo).port}/`;
}
