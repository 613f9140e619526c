// What service/web/bundle.py supplies to an import.

declare module "*.css" {
  const text: string;
  export default text;
}

declare module "odds:table" {
  export const FLIP7_BONUS: number;
  export const FLIP7_NUMBERS: number;
  export const HIGHEST_BONUS: number;
  export const MOST_DECKS: number;
  export const MOST_PLAYERS: number;
  export const MOST_PLAYERS_A_DECK: number;
  export const TARGET: number;
}

declare module "odds:flip7" {
  export const CATALOGUE: import("./flip7/rules/types.js").Card[];
  export const FLIP_THREE_DRAWS: number;
}

declare module "odds:vengeance" {
  export const CATALOGUE: import("./flip7/rules/types.js").Card[];
  export const FLIP_FOUR_DRAWS: number;
  export const NUMBER_VALUES: Record<string, number>;
}

declare module "odds:fliptoons" {
  export const LOOKS_ELSEWHERE: Record<string, string[]>;
  export const MOST_AT_A_SMALL_TABLE: number;
  export const MOST_PLAYERS: number;
  export const PRICES_AT_A_LARGE_TABLE: number[];
  export const SET_UP_DISCARDS: Record<string, number>;
  export const NOT_IN_SOLO: string[];
  export const PRICES: number[];
  export const WINNING_FAME: number;
  export const CRITICS_CHOICE_FAME: number;
}
