import type { Game, Position } from '@inarow/engine';
import type { Launch, Program } from './program.js';

/** Milliseconds for starting up and for getting ready, which count against no move. */
export const SET_UP_TIME = 10_000;
/** Milliseconds for a move, when a protocol can name a time and none was given. */
export const DEFAULT_TIME = 1000;

/** What every exchange with a program needs. */
export interface Link {
  readonly program: Program;
  readonly game: Game;
  /** Milliseconds by which an answer may be late. */
  readonly margin: number;
}

/** A request for a move. */
export interface Turn {
  readonly position: Position;
  /** The position after the program's last move in this game, if it has made one. */
  readonly known: Position | undefined;
  readonly time: number | undefined;
}

/** The referee's side of a protocol. A method rejects with the reason when the program fails it. */
export interface Protocol {
  /** Whether a game can start from an opening. */
  readonly setsPositions: boolean;
  /** The reason that the protocol cannot carry a game, given its empty board. */
  whyUnfit(start: Position): string | null;
  /** Reads what follows the colon of a player's spec. */
  launch(text: string): Launch;
  /** The handshake with a program that was just started. */
  greet(link: Link): Promise<void>;
  /** Stands in for a handshake, once, to find out whether the program can run at all. */
  probe?(link: Link): Promise<void>;
  /** Readies a program for a game. False if only a new process can play another. */
  newGame(link: Link, game: { readonly isFirst: boolean; readonly seed: number }): Promise<boolean>;
  /** The program's move, which may be illegal. */
  move(link: Link, turn: Turn): Promise<string>;
  farewell?(link: Link): void;
}
