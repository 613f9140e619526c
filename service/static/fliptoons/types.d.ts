import type { Catalogue as Cards, Context, Listing } from "../element/types.js";
import type { Action } from "../shared/controls.js";
import type { Child } from "../shared/dom.js";
import type { Reviewing } from "../shared/review.js";
import type {
  FliptoonsAnswers,
  FliptoonsOption,
  FliptoonsPosition,
  FliptoonsRecord,
  FliptoonsReplay,
  FliptoonsTable,
} from "../widget.js";

export interface Card extends Listing {
  season: number;
  rank: number;
  copies: number;
  fame: number;
  effect: string;
  traits: string[];
}

export type Catalogue = Cards<Card>;
export type Position = FliptoonsPosition;
export type GameRecord = FliptoonsRecord;
export type Replay = FliptoonsReplay;
export type Table = FliptoonsTable;
export type Option = FliptoonsOption;
export type Move = GameRecord["moves"][number];

/**
 * One deck, a game of version 1 that has not been played on, or a record. A game has its `replay`,
 * with the names put back, as a property that is not enumerable, and so is never stored.
 */
export type State = (Position | { record: GameRecord; objective: Position["objective"] }) & {
  replay?: Replay;
};

export interface Setup {
  players: number;
  season: Position["season"];
  difficulty: string;
  first: number;
  unrecorded: boolean;
  /** By seat. */
  names: string[];
  /** By seat, the season of its starter deck, where both are in play. */
  starters: number[];
}

export interface Ui {
  dialog?: "setup" | "fix" | "games" | "review";
  /** The pile that the builder edits, by its number. */
  pile?: number;
  setup?: Setup;
  /** What lasts until the next move. */
  passing?: {
    note?: string;
    /** Where the card that is being read lies, and what can be done with it. */
    read?: string;
    offer?: Offer;
  };
  /** What has been entered for one step: scores by seat, or the places that a horse redraws. */
  entries?: { of: string; values: Record<number, string> };
  review?: Reviewing;
}

export type Offer = [label: string, action: Action];

export type View<S = State> = Context<S, FliptoonsAnswers & { refusal?: string }, Card, Ui>;

export interface GameView extends View, Replay {
  nameOf(seat: number): string;
  /** It changes whenever taps come to mean something else. */
  step: string;
  /** Add moves, unless the step has changed by then. */
  play(moves: Move[], note?: string): void;
  /** Add a correction, whatever the step is by then. */
  correct(correction: object): void;
  entries: Record<number, string>;
  enter(at: number, value: string): void;
}

export interface Screen {
  prompt: string;
  hint?: string;
  content: Child;
  /** The main button. */
  next?: Offer;
}

export interface Pile {
  name: string;
  cards: (string | null)[];
  /** Only the market has them. */
  prices?: number[];
  /** The fewest cards that it can have. */
  least?: number;
  change(edit: Edit): void;
}

/** A card to add to a pile, or to take out `from` a place in it. */
export interface Edit {
  card: string;
  from?: number;
}

/** What waits for the service. It is stored, so a later release must read it too. */
export type Tap =
  | { open: object }
  | { undo: true }
  | { moves: Move[]; step: string; note?: string }
  | { correction: object }
  | { pile: PileName; seat?: number; edit: Edit }
  | { in_view: string; most: number };

export type PileName = "deck" | "dismissed" | "market" | "seen";
