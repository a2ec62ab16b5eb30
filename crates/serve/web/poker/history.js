// The training history, which the browser keeps and all of its tabs share.

import { call } from "../lib/api.js";
import { loadStored, store } from "../lib/files.js";
import { useLayoutEffect, useState } from "../lib/ui.js";

/** @import { Choice, Score } from "../../schema" */

const NAME = "training";

export const loadHistory = () => loadStored(NAME);
export const forgetHistory = () => store(NAME, null);

/**
 * Adds an answer to the history as it stands now, which another tab may have changed.
 * @param {string} session
 * @param {{choice: Choice} | {action: string}} answer
 */
export async function answerAndKeep(session, answer) {
  // It is never aborted, so that an answer is kept even if the player goes straight to another page.
  const add = async () => {
    const { feedback, history } = await call("/api/poker/train/answer", {
      session,
      ...answer,
      history: loadHistory(),
    });
    return { feedback, isStored: store(NAME, history) };
  };
  // Browsers have no locks for a page that came over plain HTTP from another machine.
  return navigator.locks ? navigator.locks.request(`kinkou.${NAME}`, add) : add();
}

/**
 * The totals of every session, which follow other tabs' answers too.
 * @param {() => void} onForgotten Called when another tab forgets the history.
 * @returns {Score & {toRevise: number} | undefined}
 */
export function useTotals(onForgotten) {
  const [, redraw] = useState({});
  useLayoutEffect(() => {
    const listen = (/** @type {StorageEvent} */ { key }) => {
      if (key === `kinkou.${NAME}` && !loadHistory()) onForgotten();
      redraw({});
    };
    addEventListener("storage", listen);
    return () => removeEventListener("storage", listen);
  });
  try {
    const { score, mistakes } = JSON.parse(loadHistory() ?? "");
    return Number.isFinite(score.ev_lost) ? { ...score, toRevise: mistakes.length } : undefined;
  } catch {
    // There is no history yet, or the server is about to say that it is damaged.
    return undefined;
  }
}
