import { InarowError, readRecords, type Position, type Random } from '@inarow/engine';
import { historyOf, isSwap, openingOf, pick, unwrap } from '@inarow/engine/internal';
import { nameAt, readNumbers } from '../squares.js';

const ATTEMPTS = 1000;
/** On a board with a side longer than this, a stone far from the centre is as good as a pass. */
const LARGE_SIDE = 9;
const REACH = 3;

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
  const isLongEnough = (position: Position): boolean =>
    length === undefined
      ? position.board.flat().filter((cell) => cell !== null).length >= pieces
      : position.moves.length >= length;

  return (random) => {
    for (let attempt = 0; attempt < ATTEMPTS; attempt++) {
      let position = start;
      while (!position.outcome && !isLongEnough(position)) {
        const central = position.legalMoves.filter((move) => !outskirts.has(move));
        position = position.play(pick(random, central.length > 0 ? central : position.legalMoves));
      }
      if (!position.outcome && !endsInOneMove(position)) return position;
    }
    const problem = `random openings of ${length} moves leave nothing to play for`;
    throw new InarowError('bad-argument', `${problem} in ${start.game.spec}; ask for fewer`);
  };
}

const OFFSETS = /^-?\d+,-?\d+(?:, +-?\d+,-?\d+)*,?$/;

/** Gomocup's lists: an opening a line, as `x,y` offsets from the centre. Null for any other file. */
function readOffsets(start: Position, bytes: Uint8Array): Position[] | null {
  const lines = new TextDecoder()
    .decode(bytes)
    .split(/\r\n?|\n/)
    .map((line) => line.trim());
  const { grid } = start.game.rules;
  if (!grid || !lines.every((line) => line === '' || OFFSETS.test(line))) return null;

  const play = (position: Position, offset: string, line: number): Position => {
    const [x, y] = readNumbers(offset, 2)!;
    const name = nameAt(start.game, (grid.width >> 1) + x!, (grid.height >> 1) + y!);
    const played = name === undefined ? undefined : position.tryPlay(name);
    if (played?.ok) return played.value;
    const reason = played?.error.message ?? 'it is off the board';
    throw new InarowError('bad-record', `line ${line}: cannot play ${offset}: ${reason}`);
  };
  return lines.flatMap((line, index) => {
    const offsets = line.match(/-?\d+,-?\d+/g);
    return offsets ? [offsets.reduce((at, offset) => play(at, offset, index + 1), start)] : [];
  });
}

/** The moves of each opening in a file, cut to `length` if one is given. */
export function readOpenings(
  start: Position,
  bytes: Uint8Array,
  length = Infinity,
): (readonly string[])[] {
  const { spec } = start.game;
  const positions =
    readOffsets(start, bytes) ??
    unwrap(readRecords(bytes, { game: spec })).map(({ position }) => position);
  if (positions.length === 0) throw new InarowError('bad-record', 'it holds no openings');

  return positions.map((last, index) => {
    const refusal = (problem: string): Error =>
      new InarowError('bad-record', `opening ${index + 1} ${problem}`);
    if (last.game.spec !== spec) throw refusal(`is for ${last.game.spec}, not ${spec}`);
    const position = historyOf(last)[length] ?? last;
    if (position.outcome) throw refusal('is a finished game; take only its first moves');
    return position.moves;
  });
}
