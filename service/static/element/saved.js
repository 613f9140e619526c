// Games in the browser's storage, one key each. docs/page.md states the format.
/** @import { Given } from "./types.js" */
import { RELEASE, parsed } from "../shared/api.js";
import { Session } from "./session.js";

const VERSION = 1;

/** @typedef {{ id: string, time: number, state: Given, undos: Session["undos"] }} SavedGame */

export class SavedGames {
  /** The storage is full, or forbidden. */
  hasFailed = false;
  #prefix;
  /** Each game's text, as this tab last saw it. @type {Map<string, string | null>} */
  #seen = new Map();

  /** @param {string} name */
  constructor(name) {
    this.#prefix = `flip-odds:${name}:`;
  }

  /** The latest first. @returns {SavedGame[]} */
  list() {
    const start = `${this.#prefix}game:`;
    const keys = this.#use((storage) => Object.keys(storage)) ?? [];
    return keys
      .filter((key) => key.startsWith(start))
      .map((key) => key.slice(start.length))
      .map((id) => ({ ...parsed(this.#get(`game:${id}`) ?? ""), id }))
      .filter((game) => game.version === VERSION && game.state && Array.isArray(game.undos))
      .sort((a, b) => b.time - a.time);
  }

  /** The saved game with this state; or with none, the one that was last played. @param {Given} [state] */
  resume(state) {
    const [text, last] = [JSON.stringify(state), this.#get("last")];
    const game = this.list().find((each) =>
      state ? JSON.stringify(each.state) === text : each.id === last,
    );
    if (!game) return undefined;
    this.#seen.set(game.id, this.#get(`game:${game.id}`));
    const waiting = parsed(this.#get(`waiting:${game.id}`) ?? "") ?? [];
    return Object.assign(new Session(game.state, game.undos), { id: game.id, waiting });
  }

  /** @param {Session} session @param {boolean} isGame */
  keep(session, isGame) {
    // Where another tab has played on, both lines of the game are kept.
    if (session.id && this.#get(`game:${session.id}`) !== this.#seen.get(session.id)) {
      this.keepWaiting({ id: session.id, waiting: [] });
      session.id = undefined;
    }
    if (isGame) {
      const id = (session.id ??= Math.random().toString(36).slice(2));
      const game = { time: Date.now(), state: session.given, undos: session.undos };
      this.hasFailed = !this.#set(`game:${id}`, JSON.stringify({ version: VERSION, ...game }));
      this.#seen.set(id, this.#get(`game:${id}`));
      this.#set("last", id);
      this.keepWaiting(session);
    } else if (session.id) this.remove(session.id);
  }

  /** @param {Pick<Session, "id" | "waiting">} session */
  keepWaiting({ id, waiting }) {
    if (id && !this.#set(`waiting:${id}`, waiting.length ? JSON.stringify(waiting) : null))
      this.hasFailed = true;
  }

  /** What the service said of the last game, to show it with no signal. @returns {[string, unknown][]} */
  get answers() {
    const kept = parsed(this.#get("answers") ?? "");
    return kept?.release === RELEASE ? kept.answers : [];
  }

  set answers(answers) {
    if (answers.length) this.#set("answers", JSON.stringify({ release: RELEASE, answers }));
  }

  /** @param {string} id */
  remove(id) {
    this.#set(`game:${id}`, null);
    this.keepWaiting({ id, waiting: [] });
  }

  /** @param {string} key */
  #get(key) {
    return this.#use((storage) => storage.getItem(this.#prefix + key)) ?? null;
  }

  /** @param {string} key @param {string | null} text */
  #set(key, text) {
    return this.#use((storage) => {
      if (text === null) storage.removeItem(this.#prefix + key);
      else storage.setItem(this.#prefix + key, text);
      return true;
    });
  }

  /** @template T @param {(storage: Storage) => T} work */
  #use(work) {
    try {
      return work(localStorage);
    } catch {
      return undefined;
    }
  }
}
