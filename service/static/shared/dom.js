// Views describe elements with h(), and patch() updates the DOM in place, which keeps the focus.
// Nothing here parses markup, so text can only ever be text.

const SVG_TAGS = new Set(["svg", "g", "rect", "line", "path", "circle", "text", "title"]);
const drawn = new WeakMap();

/** h("p.note", { id: "x" }, ...children). A null or false child keeps its place, empty. */
export function h(selector, ...children) {
  const [tag, ...classes] = selector.split(".");
  const first = children[0];
  const hasProps = first?.constructor === Object && !first.tag;
  const props = hasProps ? children.shift() : {};
  const names = [...classes, props.class].filter(Boolean).join(" ");
  return { tag, props: { ...props, class: names || null }, children: children.flat(Infinity) };
}

export function patch(parent, children) {
  children.forEach((child, index) => {
    const old = parent.childNodes[index];
    const node = old && old.localName === child?.tag ? old : create(child?.tag);
    if (node !== old) old ? old.replaceWith(node) : parent.append(node);
    if (child?.tag) return update(node, child);
    const text = child === false ? "" : String(child ?? "");
    if (node.data !== text) node.data = text;
  });
  while (parent.childNodes.length > children.length) parent.lastChild.remove();
}

function create(tag) {
  if (!tag) return document.createTextNode("");
  if (!SVG_TAGS.has(tag)) return document.createElement(tag);
  return document.createElementNS("http://www.w3.org/2000/svg", tag);
}

function update(element, { props, children }) {
  const before = drawn.get(element) ?? {};
  drawn.set(element, props);
  patch(element, children); // First, so that a select has its options before its value.
  for (const name in { ...before, ...props }) {
    if (props[name] !== before[name]) setProp(element, name, props[name]);
  }
}

function setProp(element, name, value) {
  if (name.startsWith("on") || name === "value" || name === "checked") element[name] = value ?? "";
  // A strict Content-Security-Policy forbids style attributes, but not this.
  else if (name.startsWith("--")) element.style.setProperty(name, value ?? "");
  else if (value == null || (value === false && !name.startsWith("aria-"))) {
    element.removeAttribute(name);
  } else element.setAttribute(name, value);
}

/** Patch, and if that removes the focused control, focus what held it. */
export function patchKeepingFocus(shadowRoot, children) {
  const holders = [];
  for (let at = shadowRoot.activeElement; at; at = at.parentElement) holders.push(at);
  patch(shadowRoot, children);
  const holder = holders.find((each) => each.isConnected);
  if (!holder || shadowRoot.activeElement) return;
  holder.tabIndex = -1;
  holder.focus({ preventScroll: true });
}
