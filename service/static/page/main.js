// The page: one tool shown at a time, and every tool's position kept in the address.
// It is in the fragment, so players' names never reach the server.
import { defineElement } from "../element/define.js";
import { workOffline } from "../offline/install.js";
import { strategyLab } from "./strategy.js";

defineElement("strategy-lab", strategyLab);

/** @param {string} tag */
const create = (tag) =>
  /** @type {HTMLElement & { query: string }} */ (document.createElement(tag));
/** @param {string} selector */
const find = (selector) => /** @type {HTMLElement} */ (document.querySelector(selector));

const flip7 = create("flip7-advisor");
const tools = new Map([
  ["flip7", flip7],
  ["fliptoons", create("fliptoons-advisor")],
  ["strategy", create("strategy-lab")],
]);
const tabs = find("nav").querySelectorAll("button");
const [main, notice] = [find("main"), find("#shared")];
let view = "flip7";

/** @param {string} name */
function show(name) {
  view = tools.has(name) ? name : "flip7";
  main.replaceChildren(tools.get(view) ?? flip7);
  for (const tab of tabs) tab.setAttribute("aria-current", tab.value === view ? "page" : "false");
}

function readAddress() {
  const query = location.hash.slice(1) || location.search.slice(1);
  const parts = query.split("&");
  const named = new URLSearchParams(query).get("view");
  for (const [name, tool] of tools) {
    tool.query = parts.filter((part) => (toolOfRecord(part, named) ?? name) === name).join("&");
  }
  show(named ?? firstView(parts));
}

/**
 * Both games call theirs `record`. One that names no game is for the view that is named.
 * @param {string} part One field of the address. @param {string | null} [named]
 */
function toolOfRecord(part, named) {
  const record = new URLSearchParams(part).get("record");
  if (record === null) return undefined;
  const game = /"game"\s*:\s*"([^"]*)/.exec(record)?.[1] ?? named;
  return /toons/i.test(String(game)) ? "fliptoons" : "flip7";
}

/** For an address that names no view. @param {string[]} parts */
function firstView(parts) {
  return parts.map((part) => toolOfRecord(part)).find(Boolean) ?? "flip7";
}

function writeAddress() {
  const parts = [...tools.values()].flatMap((tool) => tool.query.split("&"));
  const isPlain = view === "flip7" && firstView(parts) === view;
  const query = [!isPlain && `view=${view}`, ...parts].filter(Boolean).join("&");
  notice.textContent = "";
  history.replaceState(history.state, "", location.pathname + (query && `#${query}`));
}

async function copyAddress() {
  writeAddress(); // A game that was taken up again is not in it yet.
  try {
    await navigator.clipboard.writeText(location.href);
    notice.textContent = "Copied.";
  } catch {
    notice.textContent = "Copy it from the address bar.";
  }
}

for (const tab of tabs) {
  tab.addEventListener("click", () => {
    show(tab.value);
    writeAddress();
  });
}
main.addEventListener("odds-change", writeAddress);
addEventListener("hashchange", readAddress);
for (const tool of tools.values()) tool.setAttribute("store", "page");
find("#share").addEventListener("click", copyAddress);
readAddress();
workOffline();
