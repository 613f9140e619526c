// The custom element around an advisor: its properties, moves, events and drawing.
/** @import { Advisor, Context, Given, Post } from "./types.js" */
import { HOME, call, isWarming } from "../shared/api.js";
import { button, notice, problemNotice, undoButton } from "../shared/controls.js";
import { draw, h, sheetOf } from "../shared/dom.js";
import { Asking } from "./asking.js";
import { doubtView } from "./doubt.js";
import { fromQuery, toQuery } from "./query.js";
import { StateReader, Unclear } from "./reading.js";
import { SavedGames } from "./saved.js";
import { Session } from "./session.js";
import { ignoreDoubleTaps } from "./taps.js";
import cardStyles from "../shared/cards.css" with { type: "text" };
import chartStyles from "../shared/charts.css" with { type: "text" };
import theme from "../shared/theme.css" with { type: "text" };

const OPTIONS = ["api", "compact", "store", "theme"];
const PATIENCE_MS = 15_000;
const UNSAVED = "This browser is not saving the game. Save it to a file, under Games.";
const WARMING = "The service is still starting, which can take minutes. Your input is kept.";

/** @param {Advisor} advisor */
const namesOf = (advisor) => [...Object.keys(advisor.fields), ...(advisor.wholes ?? [])];

/** @param {string} tag @param {Advisor} advisor */
export function defineElement(tag, advisor) {
  if (customElements.get(tag)) return; // The script was included twice.
  const names = namesOf(advisor);

  class Element extends OddsElement {
    static observedAttributes = [...OPTIONS, ...names.map((name) => name.replaceAll("_", "-"))];

    constructor() {
      super(advisor);
    }
  }
  for (const name of names) OddsElement.addProperty(Element.prototype, name);
  customElements.define(tag, Element);
}

class OddsElement extends HTMLElement {
  #advisor;
  #root;
  #reader;
  #asking;
  #session = new Session();
  /** @type {SavedGames | undefined} */
  #saved;
  /** @type {Given} */
  #ui = {};
  #isDue = false;
  #hasShown = false;

  /** @param {Advisor} advisor */
  constructor(advisor) {
    super();
    this.#advisor = advisor;
    this.#reader = new StateReader(advisor);
    this.#asking = new Asking(advisor.patienceMs ?? PATIENCE_MS, (isNews) => this.#report(isNews));
    this.#root = this.attachShadow({ mode: "open" });
    ignoreDoubleTaps(this.#root);
  }

  /** @param {object} prototype @param {string} name */
  static addProperty(prototype, name) {
    Object.defineProperty(prototype, name, {
      /** @this {OddsElement} */
      get() {
        const exposed = this.#exposed();
        return name in exposed ? exposed[name] : exposed.position[name];
      },
      /** @this {OddsElement} @param {unknown} value */
      set(value) {
        this.#setField(name, value);
      },
    });
  }

  get position() {
    return this.#exposed().position;
  }

  set position(given) {
    if (this.#isEcho(given, this.position)) return;
    this.#session = new Session(JSON.parse(JSON.stringify(given ?? {})));
    this.#ui = {};
    this.#schedule();
  }

  get query() {
    return this.#queryOf(this.#state() ?? this.#session.given);
  }

  set query(text) {
    this.position = fromQuery(text, namesOf(this.#advisor));
  }

  connectedCallback() {
    // A property that was set before this script ran hides its accessor.
    for (const name of ["position", "query", ...namesOf(this.#advisor)]) {
      if (!Object.hasOwn(this, name)) continue;
      const value = Reflect.get(this, name);
      Reflect.deleteProperty(this, name);
      Reflect.set(this, name, value);
    }
    addEventListener("online", this.#retry);
    this.#schedule();
  }

  disconnectedCallback() {
    removeEventListener("online", this.#retry);
    this.#asking.stop();
  }

  /** @param {string} name @param {unknown} _ @param {string | null} text */
  attributeChangedCallback(name, _, text) {
    if (name === "store")
      this.#saved =
        text === null ? undefined : new SavedGames(`${encodeURIComponent(text)}:${this.localName}`);
    if (!OPTIONS.includes(name)) this.#setField(name.replaceAll("-", "_"), text);
    else if (name !== "theme") this.#schedule();
  }

  /** @param {string} name @param {unknown} value */
  #setField(name, value) {
    const { wholes = [] } = this.#advisor;
    const { given } = this.#session;
    if (this.#isEcho(value, Reflect.get(this, name))) return;
    if (wholes.includes(name)) {
      this.position = value == null ? {} : { [name]: value };
    } else {
      const isWhole = this.#hasShown && wholes.some((whole) => given[whole]);
      this.position = { ...(isWhole ? this.position : given), [name]: value };
    }
  }

  /**
   * A page that hands back what it was just told must not cost the player their game.
   * @param {unknown} given @param {unknown} shown
   */
  #isEcho(given, shown) {
    const isPlayed = this.#session.canUndo && this.#advisor.isGame?.(this.#state() ?? {});
    return isPlayed && JSON.stringify(given) === JSON.stringify(shown);
  }

  #state() {
    return this.#reader.now(this.#session.given);
  }

  /** @returns {Given & { position: Given }} */
  #exposed(state = this.#state()) {
    const exposed = state && this.#advisor.expose?.(state);
    return structuredClone(exposed || { position: state ?? this.#session.given });
  }

  /** @param {Given} state */
  #queryOf(state) {
    return toQuery(state, this.#reader.defaults(state));
  }

  get #api() {
    return new URL(this.getAttribute("api") ?? HOME, document.baseURI).href.replace(/\/$/, "");
  }

  /** @param {Given} given */
  #moveTo = (given) => {
    this.#session.moveTo(this.#reader.now(given) ?? given);
    this.#moved(this.#session);
  };

  /** @param {Given} given */
  #begin = (given, canUndo = !this.#session.id) => {
    const next = this.#saved?.resume(given) ?? new Session(this.#reader.now(given) ?? given);
    this.#ui = {};
    // Undo must not run on into a saved game, and take back its moves.
    this.#moved(Object.assign(next, { previous: canUndo ? this.#session : undefined }));
    if (this.getBoundingClientRect().top < 0) this.scrollIntoView();
  };

  /** @param {string} name @param {string[]} cards */
  #settle = (name, cards) => {
    const { given } = this.#session;
    this.#reader.settle(given, name, cards);
    if (this.#state()) this.#moveTo(given);
    else this.#schedule();
  };

  #undo = () => this.#moved(this.#session.undo());

  /** @param {Session} session */
  #moved(session) {
    this.#session = session;
    this.#ui.passing = undefined;
    const state = this.#state();
    if (state) this.#saved?.keep(session, Boolean(this.#advisor.isGame?.(state)));
    this.#schedule();
    this.#emit("odds-change", this.#exposed(state));
    for (const [type, detail] of Object.entries((state && this.#advisor.events?.(state)) ?? {})) {
      if (detail) this.#emit(type, detail);
    }
  }

  #retry = () => this.#asking.failure && this.#schedule();

  /** @param {string} type @param {object} detail */
  #emit(type, detail) {
    const options = { detail: structuredClone(detail), bubbles: true, composed: true };
    this.dispatchEvent(new CustomEvent(type, options));
  }

  /** Changes made together share one request, and any earlier request is dropped at once. */
  #schedule() {
    this.#asking.stop();
    if (this.#isDue) return;
    this.#isDue = true;
    queueMicrotask(() => {
      this.#isDue = false;
      if (!this.isConnected) return;
      this.#resume();
      this.#asking.start(
        (signal, patienceMs) => this.#ask(signal, patienceMs),
        (signal) => isWarming(this.#api, signal),
      );
      this.#render();
    });
  }

  /** At first, the last game is taken up, unless the element was given cards or a game. */
  #resume() {
    if (this.#hasShown) return;
    this.#hasShown = true;
    const { given } = this.#session;
    const state = this.#state() ?? this.#reader.defaults(given);
    const isCards = (/** @type {string} */ name) => typeof (state[name] ?? null) === "object";
    if (Object.keys(given).some(isCards) || this.#advisor.isGame?.(state)) return;
    this.#session = this.#saved?.resume() ?? this.#session;
  }

  /** @param {AbortSignal} signal @param {number} patienceMs */
  async #ask(signal, patienceMs) {
    /** @type {Post} */
    const post = (path, body) => call(`${this.#api}/v1/${path}`, body, signal, patienceMs);
    const { given } = this.#session;
    const wasRead = this.#state();
    const state = await this.#reader.load(given, this.#api, post, patienceMs);
    signal.throwIfAborted();
    if (this.#saved && !this.#session.id && this.#advisor.isGame?.(state)) {
      this.#session = this.#saved.resume(state) ?? Object.assign(this.#session, { given: state });
      this.#saved.keep(this.#session, true);
    }
    if (!wasRead) {
      this.#asking.forget();
      this.#render();
    }
    const catalogue = /** @type {any} */ (this.#reader.catalogue(given));
    return { ...this.#exposed(state), ...(await this.#advisor.ask(state, post, catalogue)) };
  }

  /** @param {boolean} isNews */
  #report(isNews) {
    const { answers, failure } = this.#asking;
    this.#render();
    if (!isNews) return;
    if (!failure) return this.#emit("odds-answer", answers);
    const { code, message: detail, status } = failure;
    this.#emit("odds-error", { code, detail, status });
  }

  #render() {
    const { failure, isBusy } = this.#asking;
    const compact = this.hasAttribute("compact");
    const state = this.#state();
    const problem = this.#problem(state);
    const sheet = sheetOf(theme + cardStyles + chartStyles + this.#advisor.styles());
    if (this.#root.adoptedStyleSheets[0] !== sheet) this.#root.adoptedStyleSheets = [sheet];
    const mayClear = !compact && failure;
    const content = state
      ? this.#advisor.view({ ...this.#context(state), compact, problem })
      : h(
          "div.panel",
          problem || h("p.note", "Loading…"),
          this.#session.canUndo && undoButton(this.#undo),
          mayClear && button("Start afresh", () => this.#begin({})),
        );
    const unsaved =
      this.#saved?.hasFailed &&
      this.#session.id &&
      !compact &&
      h("p.unsaved", { role: "alert" }, UNSAVED);
    draw(this.#root, [
      h("div.root", { class: compact && "compact", "data-busy": isBusy }, unsaved, content),
    ]);
  }

  /** @param {Given | null} state */
  #problem(state) {
    const { failure, isWarming } = this.#asking;
    if (failure instanceof Unclear) return !state && doubtView(failure.doubt, this.#settle);
    return isWarming
      ? notice("Please wait", WARMING)
      : failure && problemNotice(failure, this.#retry);
  }

  /** @param {Given} state @returns {Omit<Context<any, any>, "compact" | "problem">} */
  #context(state) {
    const { answers, failure, isBusy, isSlow } = this.#asking;
    return {
      ...{ state, answers, failure, isBusy, ui: this.#ui, saved: this.#saved },
      isUnanswered: Boolean(failure) || (isBusy && isSlow),
      catalogue: /** @type {any} */ (this.#reader.catalogue(state)),
      moveTo: this.#moveTo,
      replace: (given) => this.#moved(Object.assign(this.#session, { given })),
      begin: this.#begin,
      undo: this.#session.canUndo ? this.#undo : null,
      change: (edit) => {
        const draft = structuredClone(state);
        edit(draft);
        this.#moveTo(draft);
      },
      show: (ui) => {
        Object.assign(this.#ui, ui);
        this.#render();
      },
      post: (path, body) => call(`${this.#api}/v1/${path}`, body),
      linkTo: (other) => `${this.#api}/#${this.#queryOf(other)}`,
    };
  }
}
