// <fliptoons-advisor>: its fields. The rest is fetched with its cards, so other pages never load it.
/** @import { Advisor } from "../element/types.js" */
/** @import { State } from "./types.js" */
import { HOME, noConnection } from "../shared/api.js";
import { FIELDS } from "./position.js";

/** @type {typeof import("./screens.js")} */
let screens;
let tries = 0;

/** @type {Advisor<State>} */
export const fliptoonsAdvisor = {
  fields: FIELDS,
  wholes: ["record"],
  game: () => "fliptoons",
  isGame: (state) => Boolean("record" in state ? state.record : state.play),
  load,
  styles: () => screens?.styles ?? "",
  read: (...given) => screens.read(...given),
  expose: (state) => screens.expose(state),
  events: (state) => screens.events(state),
  ask: (state, post) => screens.ask(state, post),
  proposalFor: (tap, view) => screens.proposalFor(tap, view),
  view: (view) => screens.view(view),
};

/**
 * A browser remembers a failed import, so each try has an address of its own.
 * @param {number} patienceMs
 */
async function load(patienceMs) {
  if (screens) return;
  const loading = import(`${HOME}widget-fliptoons.js${tries ? `?${tries}` : ""}`);
  const tooLate = new Promise((_, fail) => setTimeout(fail, patienceMs));
  try {
    screens = (await Promise.race([loading, tooLate])).default;
  } catch {
    tries += 1;
    throw noConnection();
  }
}
