import type { Context } from "../element/types.js";
import type { Reviewing } from "../shared/review.js";
import type {
  Answer,
  Edition,
  Figure,
  Flip7Answers,
  Flip7Position,
  GameRecord,
  HouseRules,
  Move,
} from "../widget.js";
import type { Card, Game } from "./rules/types.js";

/** A position with opponents is shown as a game, and becomes a record at its first move. */
export type State = Flip7Position | { record: GameRecord };

/** A seat's index, or a pile. */
export type Place = number | "table" | "discards";

export interface Setup {
  game: Edition;
  names: string[];
  dealer: number;
  target: number;
  deck_count: number;
  brutal: boolean;
  rules?: HouseRules;
}

export interface Ui {
  dialog?: "setup" | "rules" | "fix" | "scores" | "review" | "games";
  /** What lasts until the next move. */
  passing?: {
    note?: string;
    /** A card that was tapped, though the pile has none. */
    missing?: string;
    /** A card that is chosen to be corrected, or as the first of a Swap. */
    picked?: { place: Place; id: string };
    swapped?: { seat: number; card: string };
  };
  place?: Place;
  /** While a new game is being set up. */
  setup?: Setup;
  scores?: number[];
  review?: Reviewing;
  /** The saved game that is about to be deleted. */
  doomed?: string;
}

export type View<S = State> = Context<S, Flip7Answers, Card, Ui>;
export type HandView = View<Flip7Position>;

export interface GameView extends View {
  record: GameRecord;
  game: Game;
  nameOf(seat: number): string;
  play(...moves: Move[]): void;
  /** Go on with this record, or else say why the rules refuse it. */
  rewrite(record: GameRecord): void;
}
