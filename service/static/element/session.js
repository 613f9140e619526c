// What an element shows, with the way back through every move.
/** @import { Given, Tap } from "./types.js" */

const MOST_UNDOS = 2000;

/**
 * An earlier state's JSON, as the lengths of the start and the end that it shares with the next
 * one, and the text between. A long game's history stays small.
 * @typedef {[start: number, end: number, between: string]} Undo
 */

export class Session {
  /** Its name among the saved games, once it is there. @type {string | undefined} */
  id;
  /** In order, until the service has read what they lead to. @type {Tap[]} */
  waiting = [];

  /** @param {Given} given @param {Undo[]} undos @param {Session} [previous] The game before. */
  constructor(given = {}, undos = [], previous = undefined) {
    this.given = given;
    this.undos = undos;
    this.previous = previous;
  }

  /** @returns {boolean} */
  get canUndo() {
    return Boolean(this.undos.length || this.previous);
  }

  /** Whether the last tap that waits is a move, which an Undo can simply drop. */
  get canDrop() {
    return this.waiting.length > 0 && !this.waiting.at(-1)?.undo;
  }

  /** @param {Given} given */
  moveTo(given) {
    const [old, next] = [JSON.stringify(this.given), JSON.stringify(given)];
    const most = Math.min(old.length, next.length);
    let [start, end] = [0, 0];
    while (start < most && old[start] === next[start]) start += 1;
    while (start + end < most && old.at(-1 - end) === next.at(-1 - end)) end += 1;
    this.undos = this.undos.slice(1 - MOST_UNDOS);
    this.undos.push([start, end, old.slice(start, old.length - end)]);
    this.given = given;
  }

  /** What an undo leads to. @returns {Given} */
  earlier() {
    const undo = this.undos.at(-1);
    if (!undo) return (this.previous ?? this).given;
    const [start, end, between] = undo;
    const text = JSON.stringify(this.given);
    return JSON.parse(text.slice(0, start) + between + text.slice(text.length - end));
  }

  /** The session to go on with. @returns {Session} */
  undo() {
    if (!this.undos.length) return this.previous ?? this;
    this.given = this.earlier();
    this.undos.pop();
    return this;
  }
}
