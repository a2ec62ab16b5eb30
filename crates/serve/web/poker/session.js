// The turns of a session that the server holds: a prompt, a choice, an outcome, and the next prompt.

import { Refusal } from "../lib/api.js";
import { recall, remember } from "../lib/tab.js";
import { useEffect, useRef, useState } from "../lib/ui.js";

/**
 * @template Prompt, Choice, Outcome
 * @param {unknown} inputs The session starts again when they change.
 * @param {object} steps
 * @param {(signal: AbortSignal) => Promise<{session: string}>} steps.start
 * @param {(session: string, signal: AbortSignal) => Promise<Prompt>} steps.ask
 * @param {(session: string, choice: Choice, signal: AbortSignal) => Promise<Outcome>} steps.answer
 * @param {string} [steps.name] With a name, the session carries on when this tab comes back to the same inputs.
 */
export function useSession(inputs, { start, ask, answer, name }) {
  /** @typedef {{session?: string, prompt?: Prompt, outcome?: Outcome, last?: Outcome, error?: Refusal, isBusy?: boolean}} State */
  const key = JSON.stringify(inputs);
  const [state, setState] = useState(/** @type {State} */ ({}));
  const live = useRef({ abort: new AbortController(), state });
  const step = async (/** @type {(signal: AbortSignal) => Promise<State>} */ work) => {
    const own = live.current;
    if (own.state.isBusy) return;
    setState((own.state = { ...own.state, isBusy: true }));
    const changes = await work(own.abort.signal).catch((error) => ({ error: Refusal.from(error) }));
    if (own.abort.signal.aborted) return;
    setState((own.state = { ...own.state, error: undefined, ...changes, isBusy: false }));
    if (name) remember(`${name} ${key}`, { ...own.state, error: undefined });
  };
  const begin = (/** @type {State} */ kept = {}) => {
    live.current.abort.abort();
    live.current = { abort: new AbortController(), state: kept };
    step(async (signal) => {
      if (kept.outcome) return {};
      // The server is asked again, since it may have taken a choice just as the page was left.
      const session = kept.session ?? (await start(signal)).session;
      return { session, prompt: await ask(session, signal) };
    });
  };
  useEffect(() => {
    begin(name ? recall(`${name} ${key}`) : undefined);
    return () => live.current.abort.abort();
  }, [key]);
  const session = state.session ?? "";
  const choose = (/** @type {Choice} */ choice) =>
    step(async (signal) => {
      const outcome = await answer(session, choice, signal);
      return { outcome, last: outcome };
    });
  const next = () => step(async (signal) => ({ prompt: await ask(session, signal), outcome: undefined }));
  return {
    ...state,
    choose: state.isBusy ? undefined : choose,
    next: state.isBusy ? undefined : next,
    restart: () => begin(),
  };
}
