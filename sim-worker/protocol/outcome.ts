/** Why some bytes could not be used. The screen words `cause`; `detail` names the field or the limit. */
export interface Problem {
  cause:
    "inaccessible" | "empty" | "foreign" | "incomplete" | "newer" | "oversized" | "invalid" | "unplayable";
  detail: string;
}

/** Errors lose all but their message when they cross a thread, so failures travel as data. */
export type Outcome<Value> = { ok: true; value: Value } | { ok: false; problem: Problem };

export class BadInput extends Error {
  constructor(readonly problem: Problem) {
    super(problem.detail);
  }
}

/** Bad input becomes data. Any other error is a bug, and is thrown on. */
export async function attempt<Value>(work: () => Value | Promise<Value>): Promise<Outcome<Value>> {
  try {
    return { ok: true, value: await work() };
  } catch (error) {
    if (error instanceof BadInput) return { ok: false, problem: error.problem };
    throw error;
  }
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
