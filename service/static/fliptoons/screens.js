// /widget-fliptoons.js: one deck, or a whole game.
/** @import { Given } from "../element/types.js" */
/** @import { View } from "./types.js" */
import { gamesDialog } from "../element/games.js";
import { deckView } from "./deck.js";
import { proposalOf } from "./game/taps.js";
import { gameView } from "./game/view.js";
import { ask as askService } from "./questions.js";
import { GAMES, setupDialog } from "./setup.js";
import { eventsOf, exposed, readState } from "./state.js";
import sheet from "./advisor.css" with { type: "text" };

export const styles = sheet;
export const ask = askService;
export const read = readState;
export const expose = exposed;
export const events = eventsOf;
export const proposalFor = proposalOf;

/** @param {View<any>} view */
export function view(view) {
  const { state, ui } = view;
  /** The open game stays until the service has read the other. @param {Given} given */
  const begin = (given) => {
    view.show({ dialog: undefined, passing: undefined });
    view.propose({ open: given });
  };
  return [
    state.replay ? gameView(view, state.replay) : deckView(view),
    ui.dialog === "setup" && setupDialog({ ...view, begin }),
    ui.dialog === "games" &&
      gamesDialog(
        { ...view, begin },
        GAMES,
        state.replay ? { record: state.replay.record, objective: state.objective } : null,
      ),
  ];
}
