// Turns what an element was given into its state, with the service's help where that is needed.
/** @import { Advisor, Catalogue, Doubt, Given, Post } from "./types.js" */
import { Problem, catalogueAt } from "../shared/api.js";
import { readFields } from "./fields.js";

const MOST_KEPT = 200;

class Unread extends Error {
  /** @param {string} path @param {object} body */
  constructor(path, body) {
    super(path);
    this.path = path;
    this.body = body;
  }
}

export class Unclear extends Problem {
  /** @param {Doubt} doubt */
  constructor(doubt) {
    const { name, text, readings } = doubt;
    const listed = readings.map((cards) => cards.join(" ")).join(", or ");
    super("invalid_position", `${name}: "${text}" could be ${listed}`);
    this.doubt = doubt;
  }
}

export class StateReader {
  #advisor;
  /** @type {Record<string, Catalogue | undefined>} */
  #catalogues;
  /** The service's answers by request, the last used last. @type {Map<string, unknown>} */
  #served = new Map();
  /** Those that the latest reading used. @type {Map<string, unknown>} */
  #used = new Map();
  /** What the player meant, by field. @type {WeakMap<Given, Record<string, string[]>>} */
  #meant = new WeakMap();

  /** @param {Advisor} advisor */
  constructor(advisor) {
    this.#advisor = advisor;
    this.#catalogues = { ...advisor.catalogues };
  }

  /** @param {Given} given */
  catalogue(given) {
    return this.#catalogues[this.#advisor.game(given)];
  }

  /** The state, or null if it cannot be read yet, or at all. @param {Given} given */
  now(given) {
    try {
      return this.catalogue(given) ? this.#read(given) : null;
    } catch {
      return null; // `load` reports it.
    }
  }

  /** The service's answers that it takes to read a state. @param {Given} given */
  answersFor(given) {
    this.now(given);
    return [...this.#used];
  }

  /** @param {[string, unknown][]} answers As `answersFor` gave them. */
  recall(answers) {
    this.#served = new Map([...answers, ...this.#served]);
  }

  /** Take the player's word for a field. @param {Given} given @param {string} name @param {string[]} cards */
  settle(given, name, cards) {
    this.#meant.set(given, { ...this.#meant.get(given), [name]: cards });
  }

  /**
   * @param {Given} given @param {string} api @param {Post} post @param {number} patienceMs
   * @returns {Promise<Given>}
   */
  async load(given, api, post, patienceMs) {
    const game = this.#advisor.game(given);
    const catalogue = this.#catalogues[game] ?? catalogueAt(`${api}/v1/${game}/cards`, patienceMs);
    [this.#catalogues[game]] = await Promise.all([catalogue, this.#advisor.load?.(patienceMs)]);
    for (const request of [...this.#served.keys()].slice(0, -MOST_KEPT))
      this.#served.delete(request);
    for (;;) {
      try {
        return this.#read(given);
      } catch (error) {
        if (!(error instanceof Unread)) throw error;
        const { path, body } = error;
        this.#served.set(JSON.stringify([path, body]), await post(path, body));
      }
    }
  }

  /** Not if the element was given cards, a game, or other settings than the last game's. @param {Given} given @param {Given} last */
  mayResume(given, last) {
    const { settings = [], isGame, expose } = this.#advisor;
    const read = this.now(given);
    const state = read ?? this.defaults(given);
    /** @param {string} name */
    const isOwn = (name) => {
      if (!settings.includes(name)) return typeof (state[name] ?? null) === "object";
      const saved = this.now(last);
      const setting = saved && expose?.(saved).position[name];
      return !read || JSON.stringify(setting) !== JSON.stringify(read[name]);
    };
    return !Object.keys(given).some(isOwn) && !isGame?.(state);
  }

  /** Every field at its default. @param {Given} given */
  defaults(given) {
    return readFields(this.#advisor.fields, {}, this.#reading(given));
  }

  /** @param {Given} given @returns {Given} */
  #read(given) {
    const { read, fields } = this.#advisor;
    const reading = this.#reading(given);
    this.#used.clear();
    return read ? read(given, reading) : readFields(fields, given, reading);
  }

  /** @param {Given} given */
  #reading(given) {
    /** @param {string} path @param {object} body */
    const served = (path, body) => {
      const request = JSON.stringify([path, body]);
      const answer = this.#served.get(request);
      if (!answer) throw new Unread(path, body);
      this.#served.delete(request);
      this.#served.set(request, answer);
      this.#used.set(request, answer);
      return structuredClone(answer);
    };
    /** @param {Doubt} doubt */
    const meant = (doubt) => {
      const cards = this.#meant.get(given)?.[doubt.name];
      if (!cards) throw new Unclear(doubt);
      return cards;
    };
    return { game: this.#advisor.game(given), catalogue: this.catalogue(given), served, meant };
  }
}
