// Views describe elements with h(), and patch() updates the DOM in place, which keeps the focus.
// Nothing here parses markup, so text can only ever be text.

const SVG_TAGS = new Set(["svg", "g", "rect", "line", "path", "circle", "text", "title"]);
/** @type {WeakMap<Element, Props>} */
const drawn = new WeakMap();
/** @type {Map<string, CSSStyleSheet>} */
const sheets = new Map();

/** @typedef {Record<string, unknown>} Props */
/** @typedef {{ tag: string, props: Props, children: Child[] }} Tag */
/** @typedef {Tag | string | number | boolean | null | undefined | Children} Child */
/** @typedef {{ [index: number]: Child, length: number }} Children */

/**
 * h("p.note", { id: "x" }, ...children). A null or false child keeps its place, empty.
 * @param {string} selector @param {any[]} children @returns {Tag}
 */
export function h(selector, ...children) {
  const [tag, ...classes] = selector.split(".");
  const first = children[0];
  const hasProps = first?.constructor === Object && !first.tag;
  const props = hasProps ? children.shift() : {};
  const names = [...classes, props.class].filter(Boolean).join(" ");
  return { tag, props: { ...props, class: names || null }, children: children.flat(Infinity) };
}

/** @param {ParentNode} parent @param {any[]} children */
function patch(parent, children) {
  children.forEach((child, index) => {
    const old = /** @type {any} */ (parent.childNodes[index]);
    const node = old && old.localName === child?.tag ? old : create(child?.tag);
    if (!old) parent.append(node);
    else if (node !== old) old.replaceWith(node);
    if (child?.tag) return update(node, child);
    const text = child === false ? "" : String(child ?? "");
    if (node.data !== text) node.data = text;
  });
  while (parent.childNodes.length > children.length) parent.lastChild?.remove();
}

/** @param {string} [tag] */
function create(tag) {
  if (!tag) return document.createTextNode("");
  if (!SVG_TAGS.has(tag)) return document.createElement(tag);
  return document.createElementNS("http://www.w3.org/2000/svg", tag);
}

/** @param {HTMLElement} element @param {Tag} tag */
function update(element, { props, children }) {
  const before = drawn.get(element) ?? {};
  drawn.set(element, props);
  patch(element, children); // First, so that a select has its options before its value.
  for (const name in { ...before, ...props }) {
    if ((name === "value" && isLeft(element)) || props[name] !== before[name])
      setProp(element, name, props[name]);
  }
}

/**
 * Whether a field goes back to its value: its entry was refused, or was only a command.
 * In a form it keeps a bad entry, which then stops the form.
 * @param {HTMLElement} field
 */
function isLeft(field) {
  const { activeElement } = /** @type {ShadowRoot} */ (field.getRootNode());
  return field.localName === "select" || (field !== activeElement && !field.closest("form"));
}

/** @param {any} element @param {string} name @param {unknown} value */
function setProp(element, name, value) {
  if (name.startsWith("on") || name === "value" || name === "checked") element[name] = value ?? "";
  // A strict Content-Security-Policy forbids style attributes, but not this.
  else if (name.startsWith("--")) element.style.setProperty(name, value ?? "");
  else if (value == null || (value === false && !name.startsWith("aria-"))) {
    element.removeAttribute(name);
  } else element.setAttribute(name, value);
}

/**
 * Patch, open any dialog, and if the focused control is gone, focus what held it.
 * @param {ShadowRoot} shadowRoot @param {Child[]} children
 */
export function draw(shadowRoot, children) {
  const holders = [];
  for (let at = shadowRoot.activeElement; at; at = at.parentElement) holders.push(at);
  patch(shadowRoot, children);
  for (const dialog of shadowRoot.querySelectorAll("dialog")) if (!dialog.open) dialog.showModal();
  for (const current of shadowRoot.querySelectorAll('.scrolls [aria-current="true"]'))
    reveal(current);
  const holder = holders.find((each) => each.isConnected);
  if (!(holder instanceof HTMLElement) || shadowRoot.activeElement) return;
  holder.tabIndex = -1;
  holder.focus({ preventScroll: true });
}

/** Scroll its list, and never the page. @param {Element} element */
function reveal(element) {
  const list = /** @type {Element} */ (element.closest(".scrolls"));
  const [inner, outer] = [element.closest("tr") ?? element, list].map((each) =>
    each.getBoundingClientRect(),
  );
  list.scrollTop += Math.min(inner.top - outer.top, Math.max(inner.bottom - outer.bottom, 0));
}

/** Elements of one kind share theirs. @param {string} styles */
export function sheetOf(styles) {
  const sheet = sheets.get(styles) ?? new CSSStyleSheet();
  if (!sheets.has(styles)) sheet.replaceSync(styles);
  sheets.set(styles, sheet);
  return sheet;
}
