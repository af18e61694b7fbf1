// Seeded positions that are set up, most of which no game could reach.
import { mnk, newGame, seededRandom, tryNewGame } from '@inarow/engine';
import { BOARD_NAMES, MARKS, pick, PIECE_NAMES, shuffled } from '@inarow/engine/internal';
import { threatsOf } from '../src/coach/threats.js';
import { verdictOfPosition } from './plain-minimax.js';
import { treeFits } from './positions.js';

const letterOf = (seat) => (seat ? MARKS[seat - 1].toLowerCase() : '.');

function rowsOf({ squares }, cells) {
  const width = squares[0].length;
  return squares.map((_, row) => cells.slice(row * width, (row + 1) * width).join('')).join('/');
}

/** What to try on the next square, in order. One seat may get most of the marks, or all. */
function fillingsOf({ name, seats }, random) {
  const letters = Array.from({ length: seats }, (_, at) => letterOf(at + 1));
  const [favourite, bias] = [pick(random, letters), pick(random, [0, 0.2, 0.5, 1])];
  return (cells) => {
    if (name === 'quarto') {
      return shuffled(random, PIECE_NAMES).filter((piece) => !cells.includes(piece));
    }
    return [...(random() < bias ? [favourite] : []), ...shuffled(random, letters)];
  };
}

/** The piece in hand, or the forced board and the owners, drawn at random. */
function fieldsFor({ game, details }, random) {
  if (game.name === 'quarto') {
    return random() < 0.5 ? `,hand=${pick(random, details.tray)}` : '';
  }
  if (game.name !== 'ultimate') return '';
  const next = random() < 0.2 ? 'any' : BOARD_NAMES[pick(random, details.playableBoards)];
  return `,next=${next}${ownersIn(details)}`;
}

const ownersIn = ({ owners }) => (owners ? `,owners=${owners.map(letterOf).join('')}` : '');

/**
 * Unfinished positions, from the empty board to a nearly full one, each with any seat to move. If
 * `calm`, a mark of k in a row makes no threat where another mark would do.
 */
export function randomSetUps(spec, seed, calm = false) {
  const random = seededRandom(seed);
  let last = newGame(spec);
  const { game } = last;
  const fillings = fillingsOf(game, random);
  let cells = game.squares.flat().map(() => '.');
  const positions = [];
  for (const square of shuffled(random, [...cells.keys()])) {
    const turn = 1 + Math.floor(random() * game.seats);
    const position = newGame(spec, { board: rowsOf(game, cells) + fieldsFor(last, random), turn });
    if (!position.outcome) positions.push(position);
    const options = [];
    for (const filling of fillings(cells)) {
      const filled = cells.with(square, filling);
      const next = tryNewGame(spec, { board: rowsOf(game, filled) + ownersIn(last.details), turn });
      if (!next.ok || next.value.outcome) continue;
      const isQuiet = !calm || game.name !== 'mnk' || threatsOf(next.value).length === 0;
      options[isQuiet ? 'unshift' : 'push']([filled, next.value]);
      if (isQuiet) break;
    }
    [cells, last] = options[0] ?? [cells, last];
  }
  return positions;
}

/** Whether the game is not won or lost within a turn. */
function isCalm(position) {
  const { winIn, lossIn } = verdictOfPosition(position);
  return (winIn ?? lossIn) !== 1;
}

const EMPTY_SQUARES = 6;
const MOST_CLEARINGS = 20;

/** Takes marks of k in a row from around one square, though none that holds back a threat. */
function cleared(full, random) {
  const { game } = full;
  const squares = game.squares.flat();
  const centre = pick(random, squares);
  const distances = squares.map(
    ({ row, column }) => Math.hypot(row - centre.row, column - centre.column) + 3 * random(),
  );
  const turn = 1 + Math.floor(random() * game.seats);
  let position = full;
  for (const square of [...squares.keys()].sort((a, b) => distances[a] - distances[b])) {
    const cells = position.board.flat().map(letterOf);
    if (cells.filter((cell) => cell === '.').length >= EMPTY_SQUARES) break;
    const next = tryNewGame(game.spec, { board: rowsOf(game, cells.with(square, '.')), turn });
    if (next.ok && !next.value.outcome && threatsOf(next.value).length === 0) position = next.value;
  }
  return position;
}

/** A full board of k in a row, opened up so that a seat has a win that takes some finding. */
function withHiddenWin(full, random) {
  for (let tries = 0; tries < MOST_CLEARINGS; tries++) {
    const position = cleared(full, random);
    const { winIn, lossIn } = verdictOfPosition(position);
    if ((winIn ?? lossIn) > 1) return position;
  }
  return undefined;
}

/**
 * A set-up whose tree is small enough for plain minimax, some with a move played. By chance most
 * would be decided within a turn, so three in four are made calm.
 */
export function setUpEndgame(spec, seed, nodes = 3000) {
  const random = seededRandom(seed);
  const calm = seed % 4 > 0;
  for (;;) {
    const positions = randomSetUps(spec, Math.floor(random() * 2 ** 31), calm);
    const small = positions.slice(positions.findLastIndex((at) => !treeFits(at, nodes)) + 1);
    const full = small.at(-1);
    const hidden = seed % 2 === 1 && full?.is(mnk) && withHiddenWin(full, random);
    if (hidden) return hidden;
    const found = small
      .map((at) => (random() < 0.25 ? at.play(at.randomMove(random)) : at))
      .find((at) => !at.outcome && (!calm || isCalm(at)));
    if (found) return found;
  }
}
