// What the coach's sentences speak of, worked out from the engine alone and in the plainest way.
import { PLAYING } from '@inarow/engine';
import { BOARD_NAMES } from '@inarow/engine/internal';

export const after = (position, moves) =>
  (Array.isArray(moves) ? moves : moves.split(/ and then | /)).reduce(
    (at, m) => at.play(m),
    position,
  );

const TOO_BIG = Symbol('too big');

/** Whether `hero` can force a win in that many of its turns, or null if that takes too long to tell. */
export function winsWithin(position, hero, turns, nodes = 20_000) {
  const { rules } = position.game;
  function wins(state, left) {
    const outcome = rules.outcome(state);
    if (outcome !== PLAYING) return outcome === hero;
    const attacks = rules.turn(state) === hero;
    if (attacks && left === 0) return false;
    for (const move of rules.legalMoves(state)) {
      if (--nodes < 0) throw TOO_BIG;
      const next = rules.copy(state);
      rules.apply(next, move);
      const isPassed = attacks && rules.outcome(next) === PLAYING && rules.turn(next) !== hero;
      // The attacker needs one move that wins, and a defender one that does not.
      if (wins(next, left - Number(isPassed)) === attacks) return attacks;
    }
    return !attacks;
  }
  try {
    return wins(position.copyState(), turns);
  } catch (error) {
    if (error === TOO_BIG) return null;
    throw error;
  }
}

/** The same for a move by the seat to move, whose turn counts. */
export function moveWinsWithin(position, move, turns, nodes) {
  const next = position.play(move);
  const isPassed = !next.outcome && next.turn !== position.turn;
  return winsWithin(next, position.turn, turns - Number(isPassed), nodes);
}

export const winsAtOnce = (position) => !position.outcome && winsWithin(position, position.turn, 1);

/** Whether the last move lost the game, or passed the turn to a seat that can win in it. */
export const isFatal = (next) =>
  next.outcome
    ? ![null, next.previous.turn].includes(next.outcome.winner)
    : next.turn !== next.previous.turn && winsAtOnce(next);

const pointOf = (name) => [name.charCodeAt(0) - 97, Number(name.slice(1))];
const nameOf = ([x, y]) => String.fromCharCode(97 + x) + y;

/** The squares of `in row 2`, of a whole diagonal through two squares, or of a block, in order. */
export function squaresIn({ game }, place) {
  const all = game.squares.flat().map(({ name }) => pointOf(name));
  const [from, to] = (place.match(/[a-z]\d+/g) ?? []).map(pointOf);
  const word = place.split(' ').at(-1);
  const row = { 'in the top row': game.squares.length, 'in the bottom row': 1 }[place] ?? +word;
  const isIn = ([x, y]) => {
    if (place.includes('column')) return x === word.charCodeAt(0) - 97;
    if (place.includes('row')) return y === row;
    if (place.includes('block'))
      return (x - from[0]) * (x - to[0]) === 0 && (y - from[1]) * (y - to[1]) === 0;
    const slope = (to[1] - from[1]) / (to[0] - from[0]);
    return Math.abs(slope) === 1 && y - from[1] === slope * (x - from[0]);
  };
  return all.filter(isIn).map(nameOf);
}

/** Every k squares running among some that lie in order. */
const windowsOf = (squares, k) => squares.slice(k - 1).map((_, at) => squares.slice(at, at + k));

const windowsByGame = new Map();

/** Every k squares in a line on the board. */
function allWindows({ game, details: { k } }) {
  if (!windowsByGame.has(game)) windowsByGame.set(game, listWindows(game, k));
  return windowsByGame.get(game);
}

function listWindows(game, k) {
  const names = new Set(game.squares.flat().map(({ name }) => name));
  return [...names].flatMap((name) => {
    const [x, y] = pointOf(name);
    return [
      [1, 0],
      [0, 1],
      [1, 1],
      [1, -1],
    ]
      .map(([dx, dy]) => Array.from({ length: k }, (_, at) => nameOf([x + dx * at, y + dy * at])))
      .filter((window) => window.every((square) => names.has(square)));
  });
}

/** What stands on a seat's squares. After a swap it is not the seat's number. */
export const colourOf = ({ details }, seat) => (details.black === 2 ? 3 - seat : seat);

const ownersIn = ({ game, board }) =>
  new Map(game.squares.flat().map(({ name, row, column }) => [name, board[row][column]]));

/** Whether a colour could still win on a window, by the marks on it and beyond its ends. */
function isLive({ game }, owners, window, colour) {
  if (window.some((square) => (owners.get(square) ?? colour) !== colour)) return false;
  const { rule } = game.options;
  if (!rule || (rule === 'renju' && colour === 2)) return true;
  const beyond = (end, inner) => pointOf(end).map((at, axis) => 2 * at - pointOf(inner)[axis]);
  const ends = [beyond(window[0], window[1]), beyond(window.at(-1), window.at(-2))].map((point) =>
    owners.get(nameOf(point)),
  );
  return !ends.includes(colour) && !(rule === 'caro' && ends.every(Boolean));
}

/** The empty squares of each window on which `seat` could still win. */
export function liveWindows(position, seat, { place } = {}) {
  const owners = ownersIn(position);
  const windows = place
    ? windowsOf(squaresIn(position, place), position.details.k)
    : allWindows(position);
  return windows
    .filter((window) => isLive(position, owners, window, colourOf(position, seat)))
    .map((window) => ({ window, empty: window.filter((square) => owners.get(square) === null) }));
}

const emptySquares = (position) =>
  [...ownersIn(position)].flatMap(([square, owner]) => (owner === null ? square : []));

/** Whether a seat moves that many more times before the board is full. */
const hasTurns = (position, seat, turns) =>
  !position.outcome &&
  emptySquares(position).filter(
    (_, wait) => ((position.turn - 1 + wait) % position.game.seats) + 1 === seat,
  ).length >= turns;

/** Where a seat would complete a line at its next turn. */
export function threatSquares(position, seat, options) {
  const windows = hasTurns(position, seat, 1) ? liveWindows(position, seat, options) : [];
  return [...new Set(windows.flatMap(({ empty }) => (empty.length === 1 ? empty : [])))];
}

/** Why a seat may not play on an empty square, if it may not. */
export const foulOf = (position, seat, square) =>
  colourOf(position, seat) === 1 &&
  position.details.forbidden?.find((point) => point.square === square)?.reason;

/** The legal squares on which one more mark would make new threats that no one mark stops. */
export function forkSquares(position, seat, place) {
  if (!hasTurns(position, seat, 2)) return [];
  const pairs = liveWindows(position, seat, { place }).filter(({ empty }) => empty.length === 2);
  const [colour, free] = [colourOf(position, seat), emptySquares(position)];
  const owners = ownersIn(position);
  function stopsAll(block, square) {
    owners.set(block, (colour % position.game.seats) + 1);
    const isLeft = ({ window, empty }) =>
      empty.includes(square) && isLive(position, owners, window, colour);
    const stops = !pairs.some(isLeft);
    owners.set(block, null);
    return stops;
  }
  return [...new Set(pairs.flatMap(({ empty }) => empty))].filter(
    (square) =>
      !foulOf(position, seat, square) &&
      !free.some((block) => block !== square && stopsAll(block, square)),
  );
}

/** The forbidden points on which the seat to move could threaten to win with its next mark. */
export const trapSquares = (position) =>
  position.legalMoves.flatMap((move) => {
    const next = position.play(move);
    if (next.outcome || !next.details.forbidden.length) return [];
    return threatSquares(next, position.turn).filter((at) => foulOf(next, next.turn, at));
  });

export const THREES = '012 345 678 036 147 258 048 246'
  .split(' ')
  .map((line) => [...line].map(Number));

export const boardNamed = (name) => BOARD_NAMES.indexOf(name);

export const smallBoard = ({ game }, board) =>
  game.squares
    .flat()
    .filter(({ row, column }) => Math.floor(row / 3) * 3 + Math.floor(column / 3) === board)
    .map(({ name }) => name);

/** The board that a move sends the opponent to. */
export function sentTo(position, move) {
  const { row, column } = position.game.squares.flat().find(({ name }) => name === move);
  return (row % 3) * 3 + (column % 3);
}

export const isFull = (position, board) =>
  smallBoard(position, board).every((at) => position.at(at));

/** Whether a seat has two of a line of nine cells, and `place`, or any, is its free third. */
export const completesThree = (cells, seat, place) =>
  THREES.some((line) => {
    const rest = line.filter((at) => cells[at] !== seat);
    return rest.length === 1 && cells[rest[0]] === null && rest[0] === (place ?? rest[0]);
  });

/** Whether a seat would win an undecided small board with `square`, or with any. */
export function threatensBoard(position, seat, board, square) {
  const squares = smallBoard(position, board);
  const cells = squares.map((at) => position.at(at));
  return (
    position.details.owners[board] === null &&
    completesThree(cells, seat, square && squares.indexOf(square))
  );
}

/** The small board that the last move won, or -1. */
export const boardTaken = (next) =>
  next.details.owners.findIndex((owner, at) => owner !== next.previous.details.owners[at]);

export const canTakeBoard = (position) =>
  position.legalMoves.some((move) => boardTaken(position.play(move)) >= 0);
