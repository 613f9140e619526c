// Moves that wait, in order, until the service has read what they lead to.
/** @import { Given, Proposal } from "./types.js" */

export class Proposals {
  /** @type {Proposal[]} */
  #waiting = [];

  get count() {
    return this.#waiting.length;
  }

  /** @param {Proposal} proposal */
  add(proposal) {
    this.#waiting.push(proposal);
  }

  /** Whether the last is a move, which an Undo can simply drop. */
  get endsWithAMove() {
    return this.count > 0 && !this.#waiting.at(-1)?.isUndo;
  }

  dropLast() {
    this.#waiting.pop();
  }

  /**
   * Take or refuse the first. If it fails for want of a connection, it stays for the next try.
   * @param {Given} state @param {(given: Given) => Promise<unknown>} read @param {AbortSignal} signal
   */
  async settleFirst(state, read, signal) {
    const [{ next, take, refuse }] = this.#waiting;
    const given = next(state);
    const refusal = await (given &&
      read(given).then(
        () => undefined,
        (error) => error,
      ));
    signal.throwIfAborted();
    if (refusal?.mayPass) throw refusal;
    this.#waiting.shift();
    if (given && !refusal) take(given);
    else refuse(refusal?.message);
  }
}
