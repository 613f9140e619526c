// The page: one tool shown at a time, and every tool's position kept in the address.
// It is in the fragment, so players' names never reach the server.
import { defineElement } from "../shared/element.js";
import { strategyLab } from "./strategy.js";

defineElement("strategy-lab", strategyLab);

const tools = new Map([
  ["flip7", document.createElement("flip7-advisor")],
  ["fliptoons", document.createElement("fliptoons-advisor")],
  ["strategy", document.createElement("strategy-lab")],
]);
const tabs = document.querySelectorAll("nav button");
const main = document.querySelector("main");
let view;

function show(name) {
  view = tools.has(name) ? name : "flip7";
  main.replaceChildren(tools.get(view));
  for (const tab of tabs) tab.setAttribute("aria-current", tab.value === view ? "page" : "false");
}

function readAddress() {
  const query = location.hash.slice(1) || location.search.slice(1);
  for (const tool of tools.values()) tool.query = query;
  show(new URLSearchParams(query).get("view"));
}

function writeAddress() {
  const parts = [
    view !== "flip7" && `view=${view}`,
    ...[...tools.values()].map((tool) => tool.query),
  ];
  const query = parts.filter(Boolean).join("&");
  history.replaceState(null, "", location.pathname + (query && `#${query}`));
  document.querySelector("#shared").textContent = "";
}

async function copyAddress() {
  const notice = document.querySelector("#shared");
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
document.querySelector("#share").addEventListener("click", copyAddress);
readAddress();
