import { InarowError } from '../errors.js';
import type { KnownGames } from '../new-game.js';
import type { Position } from '../position.js';
import type { Seat } from '../rules.js';
import type { MoveNode } from '../tree/tree.js';

/** How a round ended: the winning seat, a draw, or null while it is unfinished. */
export type GameResult = Seat | 'draw' | null;

/** A `{comment}` among the moves. */
export interface Comment {
  /** How many moves come before it. */
  readonly after: number;
  /** Without its braces. */
  readonly text: string;
}

/** The {@link ReadOptions} that say what a file leaves open. */
export type ReadOptionName = 'game' | 'notation' | 'split';

/** Something that reading left out or had to assume. */
export interface ReadWarning {
  /** Fit to show to a user. */
  readonly message: string;
  /** The option that replaces the assumption, if there is one. */
  readonly settledBy: readonly ReadOptionName[];
}

/** One round, as it is stored. */
export interface GameRecord {
  /** The last position, which holds the game and its moves. */
  readonly position: Position;
  /** The board's result if it has one. Otherwise what the record says. */
  readonly result: GameResult;
  /** Why the round ended before the board did: `resignation`, `forfeit` or `agreement`. */
  readonly termination: string | null;
  /** Every tag but `Game`, `FormatVersion`, `Result`, `Termination` and a diagram's `Board`, in order. */
  readonly tags: Readonly<Record<string, string>>;
  /** In the order of the moves. */
  readonly comments: readonly Comment[];
  /**
   * The root of all the moves. It is absent unless there are variations or marks such as `!`.
   * `position` and `comments` give its main line, and win where they differ from it.
   */
  readonly tree?: MoveNode;
  /** Absent if reading left nothing out and assumed nothing. Show them to the user. */
  readonly warnings?: readonly ReadWarning[];
}

/** What `writeRecord` takes: a position, and as much else of a record as there is. */
export type RecordInput = Pick<GameRecord, 'position'> & Partial<GameRecord>;

/** How to read records. */
export interface ReadOptions extends KnownGames {
  /** The spec for records that have no `Game` tag, and the rule for files that name none. */
  readonly game?: string | undefined;
  /**
   * What numbers mean: pairs from 0 at the top left (`xy`, `row-col`), pairs from the centre
   * (`offsets`), or a square each (`numbers`).
   */
  readonly notation?: 'xy' | 'row-col' | 'offsets' | 'numbers' | undefined;
  /** Whether each line of bare moves is a game (`lines`), or they are all one game (`none`). */
  readonly split?: 'lines' | 'none' | undefined;
  /** The file's name. It helps to tell `.pos` and `.rec` files, which have no signature. */
  readonly name?: string | undefined;
}

/** A file that could be read in more than one way. Its code is `bad-record`. */
export class AmbiguityError extends InarowError {
  /** The options that would say which way is meant. */
  readonly settledBy: readonly ReadOptionName[];

  constructor(line: number, reason: string, settledBy: readonly ReadOptionName[]) {
    super('bad-record', `line ${line}: ${reason}`);
    this.settledBy = settledBy;
  }
}

/** The newest format. Format 2 adds variations, marks, the `Board` tag and `}` in comments. */
export const FORMAT_VERSION = 2;

/** The tags that are fields of a record, in lower case. */
export const FIELD_TAGS: readonly string[] = ['game', 'formatversion', 'result', 'termination'];

export const resultOnBoard = ({ outcome }: Position): GameResult =>
  outcome && (outcome.winner ?? 'draw');

/** A tag's value, whatever the letter case of its name. */
export function tagValue(tags: GameRecord['tags'], name: string): string | undefined {
  const wanted = name.toLowerCase();
  return Object.entries(tags).find(([tag]) => tag.toLowerCase() === wanted)?.[1];
}

/**
 * The result and tags of a round that a seat resigned or forfeited. With more than two seats the
 * others draw, so the result alone cannot say who lost, and the `Loser` tag does.
 */
export const forfeitBy = (loser: Seat, seats: number): Pick<GameRecord, 'result' | 'tags'> =>
  seats === 2 ? { result: 3 - loser, tags: {} } : { result: 'draw', tags: { Loser: `${loser}` } };

/** Whether a `Board` tag sets a position up. In chess's files it is the number of a table. */
export const isDiagram = (value: string): boolean => value.includes('/');
