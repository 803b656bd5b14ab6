import type { CDPSession, Page } from "@playwright/test";

interface Usage {
  usedSize: number;
  embedderHeapUsedSize: number;
  backingStorageSize: number;
}

type Ask = (method: "HeapProfiler.collectGarbage" | "Runtime.getHeapUsage") => Promise<unknown>;

/** Scripts' objects, the browser's own that stand behind them, and typed arrays. */
async function liveMegabytes(ask: Ask): Promise<number> {
  // What the first collection finalises, only the second frees.
  for (let pass = 0; pass < 2; pass++) await ask("HeapProfiler.collectGarbage");
  const usage = (await ask("Runtime.getHeapUsage")) as Usage;
  return (usage.usedSize + usage.embedderHeapUsedSize + usage.backingStorageSize) / 2 ** 20;
}

/** Playwright gives a worker no session of its own, so its messages are relayed through the page's. */
function relayTo(session: CDPSession, sessionId: string): Ask {
  return (method) =>
    new Promise((resolve, reject) => {
      session.once("Target.receivedMessageFromTarget", ({ message }) => resolve(JSON.parse(message).result));
      const message = JSON.stringify({ id: 1, method });
      session.send("Target.sendMessageToTarget", { sessionId, message }).catch(reject);
    });
}

/** What survives a collection in the page and in each of its workers. */
export async function heapsOf(page: Page) {
  const session = await page.context().newCDPSession(page);
  const byThread: Record<string, number> = { page: await liveMegabytes((method) => session.send(method)) };
  const { targetInfos } = await session.send("Target.getTargets");
  for (const { targetId, url } of targetInfos.filter(({ type }) => type === "worker")) {
    const { sessionId } = await session.send("Target.attachToTarget", { targetId });
    const name = /([a-z-]*worker)-/.exec(url)![1]!;
    byThread[name] = (byThread[name] ?? 0) + (await liveMegabytes(relayTo(session, sessionId)));
  }
  const { nodes, jsEventListeners: listeners } = await session.send("Memory.getDOMCounters");
  await session.detach();
  const megabytes = Object.values(byThread).reduce((sum, each) => sum + each);
  return { megabytes, ...byThread, nodes, listeners };
}
