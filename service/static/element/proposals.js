// Taps that wait, in order, until the service has read what they lead to.
/** @import { SavedGames } from "./saved.js" */
/** @import { Session } from "./session.js" */
/** @import { Given, Proposal } from "./types.js" */

/** An Undo is made even if what it leads to is refused. @param {Session} session @param {(session: Session) => void} moved @returns {Proposal} */
export function undoing(session, moved) {
  const take = () => moved(session.undo());
  return { given: session.earlier(), take, refuse: take };
}

/**
 * Take or refuse the first tap. If that fails for want of a connection, it stays for the next try.
 * @param {Session} session @param {SavedGames | undefined} saved @param {Proposal} proposal
 * @param {(given: Given) => Promise<unknown>} read @param {AbortSignal} signal
 */
export async function judgeFirst(session, saved, { given, take, refuse }, read, signal) {
  const refusal = await (given &&
    read(given).then(
      () => undefined,
      (error) => error,
    ));
  signal.throwIfAborted();
  if (refusal?.mayPass) throw refusal;
  session.waiting.shift();
  saved?.keepWaiting(session);
  if (given && !refusal) take(given);
  else refuse(refusal?.message);
}
