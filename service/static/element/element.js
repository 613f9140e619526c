// The custom element around an advisor: its properties, moves, events and drawing.
/** @import { Advisor, Context, Given, Post, Tap } from "./types.js" */
import { HOME, call, isWarming } from "../shared/api.js";
import { Asking } from "./asking.js";
import { drawFrame, problemView, unreadView } from "./frame.js";
import { judgeFirst, undoing } from "./proposals.js";
import { fromQuery, toQuery } from "./query.js";
import { StateReader } from "./reading.js";
import { SavedGames } from "./saved.js";
import { Session } from "./session.js";
import { ignoreDoubleTaps } from "./taps.js";

export const OPTIONS = ["api", "compact", "store", "theme"];
const PATIENCE_MS = 15_000;

/** @param {Advisor} advisor */
export const namesOf = (advisor) => [...Object.keys(advisor.fields), ...(advisor.wholes ?? [])];

export class OddsElement extends HTMLElement {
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
    const { wholes = [], settings = [] } = this.#advisor;
    const { given } = this.#session;
    if (this.#isEcho(value, Reflect.get(this, name))) return;
    if (wholes.includes(name)) {
      // Attributes may come in any order.
      const kept = settings.filter(() => !this.#hasShown).map((each) => [each, given[each]]);
      this.position = { ...Object.fromEntries(kept), [name]: value ?? undefined };
    } else if (settings.includes(name)) this.position = { ...given, [name]: value };
    else {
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
    this.#scrollUp();
  };

  #scrollUp = () => {
    if (this.getBoundingClientRect().top < 0) this.scrollIntoView();
  };

  /** @param {string} name @param {string[]} cards */
  #settle = (name, cards) => {
    const { given } = this.#session;
    this.#reader.settle(given, name, cards);
    if (this.#state()) this.#moveTo(given);
    else this.#schedule();
  };

  /** @param {Tap} tap */
  #propose = (tap) => {
    const count = this.#session.waiting.push(tap);
    this.#saved?.keepWaiting(this.#session);
    // A request for an earlier one is left to finish.
    if (count > 1) this.#render();
    else this.#schedule();
  };

  /** The screen stays as it is until the earlier state can be shown. */
  #undo = () => {
    const session = this.#session;
    if (session.canDrop) {
      session.waiting.pop();
      this.#saved?.keepWaiting(session);
      this.#schedule();
    } else if (this.#state() && (session.waiting.length || !this.#reader.now(session.earlier())))
      this.#propose({ undo: true });
    else this.#moved(session.undo());
  };

  /** @param {Session} session */
  #moved = (session) => {
    // Later taps were made on a screen that has been left.
    if (session !== this.#session && this.#state())
      this.#saved?.keepWaiting(Object.assign(this.#session, { waiting: [] }));
    this.#session = session;
    this.#ui.passing = undefined;
    const state = this.#state();
    if (state) this.#saved?.keep(session, Boolean(this.#advisor.isGame?.(state)));
    this.#schedule();
    this.#emit("odds-change", this.#exposed(state));
    for (const [type, detail] of Object.entries((state && this.#advisor.events?.(state)) ?? {})) {
      if (detail) this.#emit(type, detail);
    }
  };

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

  /** At first, the last game is taken up. */
  #resume() {
    if (this.#hasShown) return;
    this.#hasShown = true;
    this.#reader.recall(this.#saved?.answers ?? []);
    const last = this.#saved?.resume();
    if (last && this.#reader.mayResume(this.#session.given, last.given)) this.#session = last;
  }

  /** @param {AbortSignal} signal @param {number} patienceMs */
  async #ask(signal, patienceMs) {
    /** @type {Post} */
    const post = (path, body) => call(`${this.#api}/v1/${path}`, body, signal, patienceMs);
    const { given } = this.#session;
    const wasRead = this.#state();
    const read = (/** @type {Given} */ any) => this.#reader.load(any, this.#api, post, patienceMs);
    const state = await read(given);
    signal.throwIfAborted();
    if (this.#saved && !this.#session.id && this.#advisor.isGame?.(state)) {
      this.#session = this.#saved.resume(state) ?? Object.assign(this.#session, { given: state });
      this.#saved.keep(this.#session, true);
    }
    if (this.#saved && this.#session.id) this.#saved.answers = this.#reader.answersFor(state);
    if (!wasRead) {
      this.#asking.forget();
      this.#render();
    }
    while (this.#session.waiting.length) {
      const [session, [tap]] = [this.#session, this.#session.waiting];
      const own = !(tap.undo && session.canUndo) && this.#advisor.proposalFor;
      const proposal = own ? own(tap, this.#context(state)) : undoing(session, this.#moved);
      await judgeFirst(session, this.#saved, proposal, read, signal);
      signal.throwIfAborted(); // A move was made, and the asking has begun again.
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
    const problem = problemView(this.#asking, this.#retry, state ? null : this.#settle);
    const clear = !compact && failure ? () => this.#begin({}) : null;
    const content = state
      ? this.#advisor.view({ ...this.#context(state), compact, problem })
      : unreadView(problem, this.#session.canUndo ? this.#undo : null, clear);
    const isUnsaved = Boolean(this.#saved?.hasFailed && this.#session.id);
    drawFrame(this.#root, this.#advisor.styles(), content, { compact, isBusy, isUnsaved });
  }

  /** @param {Given} state @returns {Omit<Context<any, any>, "compact" | "problem">} */
  #context(state) {
    const { answers, failure, isBusy, isSlow } = this.#asking;
    return {
      ...{ state, answers, failure, isBusy, ui: this.#ui, saved: this.#saved },
      isUnanswered: Boolean(failure) || (isBusy && isSlow),
      catalogue: /** @type {any} */ (this.#reader.catalogue(state)),
      current: () => this.#state(),
      moveTo: this.#moveTo,
      replace: (given) => this.#moved(Object.assign(this.#session, { given })),
      begin: this.#begin,
      propose: this.#propose,
      waiting: this.#session.waiting.length,
      scrollUp: this.#scrollUp,
      undo: this.#session.canUndo || this.#session.canDrop ? this.#undo : null,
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
