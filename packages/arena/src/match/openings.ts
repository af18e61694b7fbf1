import {
  InarowError,
  mnk,
  newGame,
  tryNewGame,
  type GameRecord,
  type Position,
  type Random,
  type ReadOptions,
  type ReadWarning,
} from '@inarow/engine';
import {
  accepted,
  isSwap,
  openingOf,
  pick,
  readOpeningList,
  unwrap,
  withoutOpening,
} from '@inarow/engine/internal';

/** Moves from the empty board, or a set-up position with the moves since. It is plain data. */
export type Opening =
  readonly string[] | { readonly board: string; readonly moves: readonly string[] };

export const positionOf = (spec: string, opening: Opening): Position =>
  newGame(spec, 'board' in opening ? opening : { moves: opening });

const ATTEMPTS = 1000;
/** On a board with a side longer than this, a stone far from the centre is as good as a pass. */
const LARGE_SIDE = 9;
const REACH = 3;
/** The stones that come before the choice of colour under a swap rule. */
const PROPOSAL = 3;

/** Enough for variety, and too few to settle the game: on 3x3 a second random mark often would. */
const piecesFor = (squares: number): number => (squares <= 9 ? 1 : squares <= 36 ? 2 : 4);

function outskirtsOf({ game }: Position): Set<string> {
  const { squares } = game;
  // Long pro sends Black's second stone just beyond the usual reach.
  const reach = openingOf(game) === 'longpro' ? REACH + 1 : REACH;
  const isFar = (index: number, side: number): boolean =>
    side > LARGE_SIDE && Math.abs(index - Math.floor(side / 2)) > reach;
  const far = squares.flatMap((cells) =>
    cells.filter(({ row, column }) => isFar(row, squares.length) || isFar(column, cells.length)),
  );
  return new Set(far.map(({ name }) => name));
}

function endsInOneMove(position: Position): boolean {
  const { rules } = position.game;
  return rules.legalMoves(position.copyState()).some((move) => {
    const state = position.copyState();
    rules.apply(state, move);
    return rules.outcome(state) > 0;
  });
}

/** Makes random openings of `length` moves, or else of a length that suits the board. */
export function randomOpenings(start: Position, length?: number): (random: Random) => Position {
  const outskirts = outskirtsOf(start);
  // Under a swap rule, making a fair opening is part of the players' task.
  const pieces = isSwap(openingOf(start.game)) ? 0 : piecesFor(start.game.squares.flat().length);
  const piecesIn = ({ board, moves }: Position): number =>
    board.length > 0 ? board.flat().filter((cell) => cell !== null).length : moves.length;
  const isLongEnough = (position: Position): boolean =>
    length === undefined ? piecesIn(position) >= pieces : position.moves.length >= length;

  return (random) => {
    for (let attempt = 0; attempt < ATTEMPTS; attempt++) {
      let position = start;
      while (!position.outcome && !isLongEnough(position)) {
        const central = position.legalMoves.filter((move) => !outskirts.has(move));
        position = position.play(pick(random, central.length > 0 ? central : position.legalMoves));
      }
      if (!position.outcome && !endsInOneMove(position)) return position;
    }
    // A game of the user's own may be too short for any opening.
    if (length === undefined) return start;
    const problem = `random openings of ${length} moves leave nothing to play for`;
    throw new InarowError('bad-argument', `${problem} in ${start.game.spec}; ask for fewer`);
  };
}

interface OpeningsOptions extends Pick<ReadOptions, 'notation' | 'split' | 'name'> {
  /** Hears what reading left out or assumed, with the opening's number. */
  readonly onWarning?: (warning: ReadWarning, opening: number) => void;
}

/**
 * The records of a file, and the start of the game that they were read as. Lists of plain stones name no choice of
 * colour, so under a swap rule they can only give the stones before it.
 */
function recordsFor(
  start: Position,
  bytes: Uint8Array,
  length: number,
  options: ReadOptions,
): { records: GameRecord[]; first: Position } {
  const { spec } = start.game;
  const read = readOpeningList(bytes, { ...options, game: spec });
  if (!read.ok && start.is(mnk) && isSwap(openingOf(start.game))) {
    const first = withoutOpening(start);
    const plain = readOpeningList(bytes, { ...options, game: first.game.spec });
    if (plain.ok && length <= PROPOSAL) return { records: plain.value, first };
    if (plain.ok) {
      const advice = `or take only the stones before it, with --opening-moves ${PROPOSAL}`;
      throw new InarowError('bad-record', `${read.error.message}, ${advice}`);
    }
  }
  return { records: unwrap(read), first: start };
}

/** Whether two games of k in a row differ in their rule at most. */
const isSameBoard = (one: Position, other: Position): boolean =>
  one.is(mnk) &&
  other.is(mnk) &&
  ['size', 'k', 'players', 'opening'].every(
    (name) => one.game.options[name] === other.game.options[name],
  );

/** Each opening in a file, with its moves cut to `length` if one is given. */
export function readOpenings(
  start: Position,
  bytes: Uint8Array,
  length = Infinity,
  { onWarning, ...options }: OpeningsOptions = {},
): Opening[] {
  const { records, first } = recordsFor(start, bytes, length, options);
  const { spec } = first.game;
  if (records.length === 0) throw new InarowError('bad-record', 'it holds no openings');

  return records.map(({ position: last, warnings = [] }, index) => {
    for (const warning of warnings) onWarning?.(warning, index + 1);
    const refusal = (problem: string): Error =>
      new InarowError('bad-record', `opening ${index + 1} ${problem}`);
    if (last.game.spec !== spec && !isSameBoard(last, first)) {
      throw refusal(`is for ${last.game.spec}, not ${spec}`);
    }
    // A file may name another rule than the match has, and its stones serve all the same.
    const board = last.setup;
    const begun = board === null ? accepted(first) : tryNewGame(start.game.spec, { board });
    if (!begun.ok) throw refusal(`cannot be set up in ${start.game.spec}: ${begun.error.message}`);
    const position = last.moves.slice(0, length).reduce((at, move) => {
      const played = at.tryPlay(move);
      if (!played.ok) throw refusal(`cannot be played in ${spec}: ${played.error.message}`);
      return played.value;
    }, begun.value);
    if (position.outcome) throw refusal('is a finished game; take only its first moves');
    const { setup, moves } = position;
    return setup === null ? moves : { board: setup, moves };
  });
}
