import type { Game, Position } from '@inarow/engine';
import type { Launch, Program } from './program.js';

/** Milliseconds for starting up and for getting ready, which count against no move. */
export const SET_UP_TIME = 10_000;
/** Milliseconds for a move, when a protocol can name a time and none was given. */
export const DEFAULT_TIME = 1000;

/** A way in which a program has turned out to differ from its protocol. */
export type Quirk = 'no-swap2' | 'swap2-with-owners';

/** Thrown by a protocol that has met a quirk. The program is started again, and loses nothing. */
export class QuirkFound extends Error {
  readonly quirk: Quirk;

  constructor(quirk: Quirk, answer: string) {
    super(answer);
    this.quirk = quirk;
  }
}

/** What every exchange with a program needs. */
export interface Link {
  readonly program: Program;
  readonly game: Game;
  /** Milliseconds by which an answer may be late. */
  readonly margin: number;
  /** All that were found so far, in earlier processes too. */
  readonly quirks: ReadonlySet<Quirk>;
}

/** A request that a program has answered. */
export interface Exchange {
  readonly asked: Position;
  /** The position after the moves of its answer. */
  readonly answered: Position;
}

/** A request for a move. */
export interface Turn {
  readonly position: Position;
  /** The program's last answer in this game, if it has given one. */
  readonly last: Exchange | undefined;
  readonly time: number | undefined;
}

/** The referee's side of a protocol. A method rejects with the reason when the program fails it. */
export interface Protocol {
  /** Whether a game can start from an opening. */
  readonly setsPositions: boolean;
  /** The reason that the protocol cannot carry a game, given its empty board. */
  whyUnfit(start: Position): string | null;
  /** The reason that the protocol cannot carry a position that was set up. */
  whyNotSetUp?(position: Position): string | null;
  /** Reads what follows the colon of a player's spec. */
  launch(text: string): Launch;
  /** The handshake with a program that was just started. */
  greet(link: Link): Promise<void>;
  /** Stands in for a handshake, once, to find out whether the program can run at all. */
  probe?(link: Link): Promise<void>;
  /** Readies a program for a game. False if only a new process can play another. */
  newGame(link: Link, game: { readonly isFirst: boolean; readonly seed: number }): Promise<boolean>;
  /** Why the program cannot be asked for this move of an opening, as words to follow its name. */
  whyNotAsked?(position: Position, quirks: ReadonlySet<Quirk>): string | null;
  /** The program's move, or all the moves of its turn. They may be illegal. */
  move(link: Link, turn: Turn): Promise<string | readonly string[]>;
  farewell?(link: Link): void;
}
