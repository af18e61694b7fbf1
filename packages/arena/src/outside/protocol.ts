import type { Game, Position } from '@inarow/engine';
import type { ClockState, TimeControl } from '../clock.js';
import type { InfoListener } from '../search-info.js';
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
  readonly timeControl: TimeControl | undefined;
  /** What the program asked, in its handshake, to be told. */
  readonly wishes: Set<'legal-moves'>;
  /** All that were found so far, in earlier processes too. */
  readonly quirks: ReadonlySet<Quirk>;
}

/** A request that a program has answered. */
export interface Exchange {
  readonly asked: Position;
  /** The position after the moves of its answer. */
  readonly answered: Position;
}

/** What a referee may add to a request for a move. */
export interface Refereeing {
  readonly clock?: ClockState | undefined;
  /** The milliseconds after which the move is too late for the clock. */
  readonly flagAfter?: number | undefined;
  /** Gets each score that the program tells of. */
  readonly onInfo?: InfoListener | undefined;
}

/** A request for a move. */
export interface Turn extends Refereeing {
  readonly position: Position;
  /** The program's last answer in this game, if it has given one. */
  readonly last: Exchange | undefined;
  readonly time: number | undefined;
}

/** The milliseconds that a move may take. Under a clock there is no such limit unless one was given. */
export const moveTimeOf = ({ time, clock }: Turn): number | undefined =>
  time ?? (clock ? undefined : DEFAULT_TIME);

/** The milliseconds to wait for a move that may take `time`. */
export const patienceFor = ({ margin }: Link, turn: Turn, time = moveTimeOf(turn)): number =>
  Math.min((time ?? Infinity) + margin, turn.flagAfter ?? Infinity);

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
  /** A square as the protocol writes it, if that is not by its name. */
  spell?(game: Game, square: string): string;
  farewell?(link: Link): void;
}
