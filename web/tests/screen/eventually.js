// Waits as a player does: until it is so, however slow the machine.

import { setTimeout as pause } from "node:timers/promises";

export const PATIENCE_MS = 1000 * Number(process.env.PATIENCE_SECONDS ?? 90);

/**
 * Repeats a check until it stops throwing, and returns its result.
 * @template T
 * @param {() => T | Promise<T>} check
 */
export async function eventually(check) {
  const deadline = Date.now() + PATIENCE_MS;
  for (let wait = 20; ; wait = Math.min(wait * 1.5, 500)) {
    try {
      return await check();
    } catch (error) {
      if (Date.now() > deadline) throw error;
    }
    await pause(wait);
  }
}
