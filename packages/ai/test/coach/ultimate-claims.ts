// What is said of Ultimate's boards, and of where a move sends the opponent.
import { BOARD_NAMES } from '@inarow/engine/internal';
import {
  after,
  boardNamed,
  boardTaken,
  canTakeBoard,
  completesThree,
  isFatal,
  isFull,
  sentTo,
  smallBoard,
  threatensBoard,
  THREES,
  winsAtOnce,
} from './board-facts.js';
import { forces, grammar, numberOf, seatOf, squaresOf } from './grammar.js';

const BOARDS = [0, 1, 2, 3, 4, 5, 6, 7, 8];

const boardOf = (position, square) =>
  BOARDS.find((board) => smallBoard(position, board).includes(square));
const cellsOf = (position, board) => smallBoard(position, board).map((at) => position.at(at));
const replies = (position) => position.legalMoves.map((move) => position.play(move));

function canOwn(position, seat, board) {
  const [owner, cells] = [position.details.owners[board], cellsOf(position, board)];
  return owner ? owner === seat : THREES.some((line) => line.every((at) => cells[at] !== 3 - seat));
}

const openLines = (position, seat, board) =>
  THREES.filter((line) => line.includes(board) && line.every((at) => canOwn(position, seat, at)))
    .length;

const matters = (position, board) =>
  !position.details.owners[board] &&
  [1, 2].some((seat) =>
    position.game.options.tiebreak === 'boards'
      ? canOwn(position, seat, board)
      : openLines(position, seat, board),
  );

const isKey = (position, seat, board) =>
  completesThree(position.details.owners, seat, board) && canOwn(position, seat, board);

function isFree(next) {
  const target = sentTo(next, next.lastMove);
  const isClosed = next.game.options.won === 'closed' && next.details.owners[target];
  return !next.outcome && Boolean(isClosed || isFull(next, target));
}

const givesAway = (next) =>
  isFree(next) ||
  replies(next).some((replied) => boardTaken(replied) >= 0 && matters(next, boardTaken(replied)));

/** Whether the last move made a threat to win its board, where its seat had none. */
const linesUp = (next) => {
  const board = boardOf(next, next.lastMove);
  return (
    threatensBoard(next, next.previous.turn, board) &&
    !threatensBoard(next.previous, next.previous.turn, board)
  );
};

const blocks = (next) => {
  const [board, rival] = [boardOf(next, next.lastMove), 3 - next.previous.turn];
  return (
    threatensBoard(next.previous, rival, board, next.lastMove) &&
    !threatensBoard(next, rival, board)
  );
};

/** Whether every move lets the other seat win the game with one of some boards. */
const isOutOfMoves = (position, names) =>
  !position.outcome &&
  replies(position).every((next) =>
    replies(next).some(
      (end) =>
        end.outcome?.winner === next.turn &&
        names
          .split(/, | or /)
          .map(boardNamed)
          .includes(boardTaken(end)),
    ),
  );

const STATES = {
  'is already won': (position, board) => position.details.owners[board] !== null,
  'is full': isFull,
  'no longer matters': (position, board) => !matters(position, board),
  'is still in play': matters,
};
const STATE = `(${Object.keys(STATES).join('|')})`;

const PRIZES = { 'the game': isFatal, 'a board': canTakeBoard, 'a free move': isFree };
const SQUEEZES = { 'a free move': isFree, 'a board or a free move': givesAway };
const PRIZE = `(${Object.keys(SQUEEZES).join('|')})`;

const linesInBoard = ({ position, move, seat }) =>
  THREES.filter(
    (line) =>
      line.includes(sentTo(position, move)) &&
      line.every((at) => cellsOf(position, boardOf(position, move))[at] !== 3 - seat),
  ).length;

/** What a board that a seat is sent to holds for it. */
const COUNTS = {
  line: (next, board) => openLines(next, next.turn, board),
  move: (next) => replies(next).filter((replied) => !givesAway(replied)).length,
  mark: (next, board) => cellsOf(next, board).filter((cell) => cell === next.turn).length,
};

const takesIn = ({ next }, seat, board, line) =>
  boardTaken(after(next, line)) === boardNamed(board) && after(next, line).previous.turn === seat;

/** What follows the board that a move sends the opponent to, or the free move that it gives. */
const there = grammar({
  '(?: instead)?': () => true,
  [`, which ${STATE}`]: ({ next, target }, state) => STATES[state](next, target),
  [`, as BOARD ${STATE}`]: ({ next, target }, board, state) =>
    boardNamed(board) === target && STATES[state](next, target),
  ', where no move wins the game': ({ next }) => !winsAtOnce(next),
  ', where no move wins a board': ({ next }) => !canTakeBoard(next),
  ', and gives away no (win|board|free move)': ({ next }, prize) =>
    !PRIZES[prize === 'win' ? 'the game' : `a ${prize}`](next),
  ', where NAME can stop no threat': ({ next }) => !replies(next).some(blocks),
  ', where NAME has no new threat': ({ next }) => !replies(next).some(linesUp),
  [`, where every move gives NAME ${PRIZE}`]: ({ next }, _, prize) =>
    replies(next).every(SQUEEZES[prize]),
  ', where the best reply, MOVE, gives NAME a free move': ({ next, line }, reply) =>
    isFree(next.play(reply)) && reply === (line?.[0] ?? reply),
  ", with WORD (line|move|mark)s? (?:of boards through it open to .|that gives? away no board or free move|of .'s to build on)":
    ({ next, target }, count, noun) => COUNTS[noun](next, target) === numberOf(count),
  ', with (?:only )?WORD': ({ next, target, first }, count) =>
    COUNTS[/with \w+ (line|move|mark)/.exec(first)[1]](next, target) === numberOf(count),
  ' and wins: that REST': (scene, does) => claim(does, scene),
  ', (?:where|and) MOVE is the best square for both': ({ line, other }, square) =>
    square === line[0] && square === other.move,
  ', (?:where|and) MOVE REST': ({ next }, reply, does) =>
    claim(does.replace(/\bit\b(?= \(|,|$)/, `the ${BOARD_NAMES[boardOf(next, reply)]} board`), {
      position: next,
      move: reply,
    }),
});

export const ultimateClaims = {
  'sends NAME to BOARD(.*)': (scene, name, board, rest) => {
    const { position, move, next } = scene;
    const target = sentTo(position, move);
    return (
      next.turn === seatOf(name) &&
      target === boardNamed(board) &&
      !isFree(next) &&
      there(rest, { ...scene, target })
    );
  },
  'gives NAME a free move(.*)': (scene, name, rest) =>
    scene.next.turn === seatOf(name) &&
    isFree(scene.next) &&
    there(rest, { ...scene, target: sentTo(scene.position, scene.move) }),

  'wins BOARD(.*)': (scene, board, rest) =>
    boardTaken(scene.next) === boardNamed(board) &&
    stake(rest, { ...scene, board: boardNamed(board) }),
  'wins no board': ({ next }) => boardTaken(next) < 0,
  "blocks NAME's line in BOARD(, which decides the game)?": (
    { position, next, move },
    name,
    board,
    decides,
  ) =>
    boardOf(next, move) === boardNamed(board) &&
    blocks(next) &&
    (!decides || isKey(position, seatOf(name), boardNamed(board))),
  "blocks NAME's threat to win BOARD": ({ next, move }, _, board) =>
    boardOf(next, move) === boardNamed(board) && blocks(next),
  'leaves that threat standing': ({ next, other }) =>
    threatensBoard(next, next.turn, boardOf(next, other.move), other.move),
  '(?:makes two in a line and )?threatens to win BOARD': ({ next, move }, board) =>
    boardOf(next, move) === boardNamed(board) && linesUp(next),
  'makes no new threat': ({ next, move }) => !linesUp(next) || !matters(next, boardOf(next, move)),
  'threatens BOARD and the game, so NAME cannot safely play REST': (
    { next, seat },
    name,
    _,
    list,
  ) => {
    const board = boardNamed(name);
    const isPlayable = (other) =>
      other !== board && !(next.game.options.won === 'closed' && next.details.owners[other]);
    const winsFirst = (other, square) =>
      isKey(next, 3 - seat, other) && threatensBoard(next, 3 - seat, other, square);
    const squares = BOARDS.filter(isPlayable).flatMap((other) => {
      const square = smallBoard(next, other)[board];
      return next.at(square) || winsFirst(other, square) ? [] : square;
    });
    const count = /^the (\w+) squares that lead there$/.exec(list)?.[1];
    return (
      threatensBoard(next, seat, board) &&
      isKey(next, seat, board) &&
      (count ? squares.length === numberOf(count) : squares.join() === squaresOf(list).join())
    );
  },

  'leaves NAME no safe move, as each lets NAME complete a line with the REST board': (
    { next },
    name,
    _,
    boards,
  ) => next.turn === seatOf(name) && isOutOfMoves(next, boards),
  '(wins|loses) the fight for the REST board, which decides a line: in best play NAME runs out of safe moves in (\\d+) turns':
    ({ next, seat, line }, result, boards, name, turns) => {
      if ((seatOf(name) === seat) !== (result === 'loses')) return false;
      if (forces(next, 3 - seatOf(name)) === false) return false;
      const moves = 2 * turns - (result === 'wins' ? 2 : 1);
      return line ? isOutOfMoves(after(next, line.slice(0, moves)), boards) : null;
    },
  'leaves NAME only moves that give away a board or a free move': ({ next }) =>
    replies(next).every(givesAway),
  [`makes NAME waste a move in BOARD, which ${STATE}`]: ({ next }, name, board, state) =>
    next.turn === seatOf(name) &&
    next.details.forcedBoard === boardNamed(board) &&
    STATES[state](next, boardNamed(board)),
  [`(spends a free move on|plays in) BOARD, which ${STATE}`]: (
    { position, move },
    _,
    board,
    state,
  ) =>
    position.details.playableBoards.length > 1 &&
    boardOf(position, move) === boardNamed(board) &&
    STATES[state](position, boardNamed(board)),
  'plays in BOARD, with WORD(?: lines? of boards through it open to .)?': (
    { position, move, seat },
    board,
    count,
  ) =>
    boardOf(position, move) === boardNamed(board) &&
    openLines(position, seat, boardNamed(board)) === numberOf(count),
  'misses that': ({ next, line }) => isFree(next) || !line[0] || !isFree(next.play(line[0])),
  'lets NAME win BOARD in the expected play, LINE': (scene, name, ...told) =>
    takesIn(scene, seatOf(name), ...told),
  'gains BOARD in the expected play, LINE': (scene, ...told) => takesIn(scene, scene.seat, ...told),
  'lies on WORD(?: open lines? of BOARD)?': (scene, count, board) =>
    linesInBoard(scene) === numberOf(count) &&
    (!board || boardOf(scene.position, scene.move) === boardNamed(board)),
};

const claim = grammar(ultimateClaims);

/** What follows a board that a move wins. */
const stake = grammar({
  '': () => true,
  ', and with it the game': ({ next, seat }) => next.outcome?.winner === seat,
  ', so that BOARD would complete a line': ({ next, seat }, third) =>
    isKey(next, seat, boardNamed(third)),
  ', which NAME needed for a line': ({ position, board }, name) =>
    isKey(position, seatOf(name), board),
  " \\(it is on WORD of NAME's open lines\\)": ({ position, board }, count, name) =>
    openLines(position, seatOf(name), board) === numberOf(count),
});

export const ultimateIdeas = {
  'NAME can win BOARD': ({ next }, _, board) => boardTaken(next) === boardNamed(board),
  'NAME threatens to win BOARD': ({ position }, name, board) =>
    threatensBoard(position, seatOf(name), boardNamed(board)),
  'NAME can line up two marks in BOARD': (scene, _, board) =>
    claim(`threatens to win the ${board} board`, scene),
  'NAME can threaten BOARD, which decides a line': (scene, _, board) =>
    claim(`threatens to win the ${board} board`, scene) &&
    isKey(scene.next, scene.seat, boardNamed(board)),
  'NAME can be made to run out of safe moves': ({ next, seat }) => forces(next, seat),
  [`NAME can be sent where every move gives NAME ${PRIZE}`]: ({ next }, _, __, prize) =>
    replies(next).every(SQUEEZES[prize]),
  'NAME can be sent to a board that no longer matters': ({ next }) =>
    !matters(next, next.details.forcedBoard),
  'NAME can play for a free move': ({ next }) => replies(next).some(isFree),
  'NAME can play for BOARD': ({ next, seat }, _, board) => canOwn(next, seat, boardNamed(board)),
  'Mind where you send NAME: (\\d+) of the (\\d+) moves would give away (the game|a board|a free move)':
    ({ position }, _, risky, all, prize) =>
      replies(position).length === +all &&
      replies(position).filter(PRIZES[prize]).length === +risky,
  'Use the free move in BOARD': ({ position, move }, board) =>
    position.details.playableBoards.length > 1 && boardOf(position, move) === boardNamed(board),
  'Look at the board that each move sends NAME to': () => true,
  'Send NAME to a (corner|side) board': ({ next }, _, kind) =>
    (kind === 'side' ? [1, 3, 5, 7] : [0, 2, 6, 8]).includes(next.details.forcedBoard),
};
