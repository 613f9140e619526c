// The custom element around an advisor: its position, undo, requests and events.
//
// An advisor is { fields, styles, game(given), ask(position, post, catalogue), view(context) }.
import { HOME, Problem, call, catalogueAt } from "./api.js";
import { button, problemNotice } from "./controls.js";
import { h, patchKeepingFocus } from "./dom.js";
import { readFields } from "./fields.js";
import { fromQuery, toQuery } from "./query.js";
import cardStyles from "./cards.css" with { type: "text" };
import chartStyles from "./charts.css" with { type: "text" };
import theme from "./theme.css" with { type: "text" };

const MOST_UNDOS = 500;
const OPTIONS = ["api", "compact", "theme"];

export function defineElement(tag, advisor) {
  if (customElements.get(tag)) return; // The script was included twice.
  const names = Object.keys(advisor.fields);
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(theme + cardStyles + chartStyles + advisor.styles);

  class Element extends OddsElement {
    static observedAttributes = [...OPTIONS, ...names.map((name) => name.replaceAll("_", "-"))];

    constructor() {
      super(advisor, sheet);
    }
  }
  for (const name of names) OddsElement.addProperty(Element.prototype, name);
  customElements.define(tag, Element);
}

class OddsElement extends HTMLElement {
  #advisor;
  #root;
  #given = {};
  #history = [];
  #ui = {}; // What is selected or open: no part of the position.
  #catalogue;
  #catalogueUrl;
  #answers; // With the position that they are for.
  #problem;
  #request;
  #busy = false;
  #isDue = false;

  constructor(advisor, sheet) {
    super();
    this.#advisor = advisor;
    this.#root = this.attachShadow({ mode: "open" });
    this.#root.adoptedStyleSheets = [sheet];
  }

  static addProperty(prototype, name) {
    Object.defineProperty(prototype, name, {
      get() {
        return this.position[name];
      },
      set(value) {
        this.position = { ...this.#given, [name]: value };
      },
    });
  }

  get position() {
    return structuredClone((this.#catalogue && this.#readable()) || this.#given);
  }

  set position(given) {
    this.#given = JSON.parse(JSON.stringify(given ?? {}));
    this.#history = [];
    this.#ui = {};
    this.#schedule();
  }

  get query() {
    return toQuery(this.position, readFields(this.#advisor.fields, {}, this.#catalogue));
  }

  set query(text) {
    this.position = fromQuery(text, Object.keys(this.#advisor.fields));
  }

  connectedCallback() {
    // A property that was set before this script ran hides its accessor.
    for (const name of ["position", "query", ...Object.keys(this.#advisor.fields)]) {
      if (!Object.hasOwn(this, name)) continue;
      const value = this[name];
      delete this[name];
      this[name] = value;
    }
    addEventListener("online", this.#retry);
    this.#schedule();
  }

  disconnectedCallback() {
    removeEventListener("online", this.#retry);
    this.#request?.abort();
  }

  attributeChangedCallback(name, _, text) {
    if (!OPTIONS.includes(name)) this[name.replaceAll("-", "_")] = text;
    else if (name !== "theme") this.#schedule();
  }

  #read() {
    return readFields(this.#advisor.fields, this.#given, this.#catalogue);
  }

  #readable() {
    try {
      return this.#read();
    } catch {
      return null; // #refresh reports it.
    }
  }

  /** A player's move. `edit` alters a copy of the position. */
  #change = (edit) => {
    if (!this.#catalogue) return; // The keys on show are still those of another edition.
    const draft = structuredClone(this.#read());
    edit(draft);
    this.#history = [...this.#history.slice(1 - MOST_UNDOS), this.#given];
    this.#moveTo(draft);
  };

  #undo = () => this.#history.length && this.#moveTo(this.#history.pop());

  #retry = () => this.#problem && this.#schedule();

  #moveTo(given) {
    this.#given = given;
    this.#schedule();
    this.#emit("odds-change", { position: this.position });
  }

  #emit(type, detail) {
    const options = { detail: structuredClone(detail), bubbles: true, composed: true };
    this.dispatchEvent(new CustomEvent(type, options));
  }

  /** Changes made together share one request, and any earlier request is dropped at once. */
  #schedule() {
    this.#request?.abort();
    if (this.#isDue) return;
    this.#isDue = true;
    queueMicrotask(() => {
      this.#isDue = false;
      if (this.isConnected) this.#refresh();
    });
  }

  async #refresh() {
    const { signal } = (this.#request = new AbortController());
    this.#busy = true;
    const [answers, problem] = await this.#ask(signal).then(
      (answers) => [answers],
      (error) => [
        undefined,
        error instanceof Problem ? error : new Problem("fault", String(error)),
      ],
    );
    if (signal.aborted) return;
    [this.#answers, this.#problem, this.#busy] = [answers, problem, false];
    this.#render();
    if (answers) return this.#emit("odds-answer", answers);
    this.#emit("odds-error", {
      code: problem.code,
      detail: problem.message,
      status: problem.status,
    });
  }

  async #ask(signal) {
    const api = new URL(this.getAttribute("api") ?? HOME, document.baseURI).href.replace(/\/$/, "");
    const url = `${api}/v1/${this.#advisor.game(this.#given)}/cards`;
    if (url !== this.#catalogueUrl) {
      if (!this.#catalogue) this.#render();
      this.#catalogue = this.#catalogueUrl = this.#answers = undefined;
      const catalogue = await catalogueAt(url);
      signal.throwIfAborted();
      [this.#catalogue, this.#catalogueUrl] = [catalogue, url];
    }
    const position = this.#read();
    this.#render();
    const post = (path, body) => call(`${api}/v1/${path}`, body, signal);
    return { position, ...(await this.#advisor.ask(position, post, this.#catalogue)) };
  }

  #render() {
    const compact = this.hasAttribute("compact");
    const position = this.#catalogue && this.#readable();
    const problem = this.#problem && problemNotice(this.#problem, this.#retry);
    const content = position
      ? this.#advisor.view({
          position,
          compact,
          problem,
          answers: this.#answers,
          catalogue: this.#catalogue,
          ui: this.#ui,
          change: this.#change,
          undo: this.#history.length ? this.#undo : null,
          show: (ui) => {
            Object.assign(this.#ui, ui);
            this.#render();
          },
        })
      : this.#placeholder(problem, compact);
    const props = { class: compact && "compact", "data-busy": this.#busy };
    patchKeepingFocus(this.#root, [h("div.root", props, content)]);
  }

  #placeholder(problem, compact) {
    const mayClear = !compact && this.#problem?.code === "invalid_position";
    return h(
      "div.panel",
      problem || h("p.note", "Loading…"),
      mayClear && button("Start afresh", () => this.#moveTo({})),
    );
  }
}
