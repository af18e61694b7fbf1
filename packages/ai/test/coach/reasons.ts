// What is said of a move that was played.
import { forces, grammar, moveForces, seatOf, seatsIn, squaresOf } from './grammar.js';
import {
  areAlike,
  effect,
  isCornered,
  isOpen,
  isStuck,
  isTrap,
  TRAP,
  winsWith,
} from './effects.js';
import {
  after,
  boardNamed,
  boardTaken,
  forkSquares,
  isFull,
  liveWindows,
  sentTo,
  threatSquares,
  threatensBoard,
  winsAtOnce,
} from './board-facts.js';

const isThreat = (next) => {
  const seat = next.previous.turn;
  return threatSquares(next, seat).length + forkSquares(next, seat).length > 0;
};
const threatensAt = (next, name, list) =>
  next.previous.turn === seatOf(name) &&
  squaresOf(list).length > 1 &&
  squaresOf(list).every((at) => threatSquares(next, seatOf(name)).includes(at));
const isSentTo = ({ position, move, next }, board) =>
  sentTo(position, move) === boardNamed(board) && next.details.forcedBoard === boardNamed(board);
function takes({ next }, reply, board, more) {
  const replied = next.play(reply);
  if (boardTaken(replied) !== boardNamed(board)) return false;
  if (more === ', and with it the game') return replied.outcome?.winner === next.turn;
  return !more || moveForces(next, reply);
}
const MORE = '(, and with it the game| and forces a win)?';

/** What follows the move that was played. */
const harm = grammar({
  'ends the game, and NAME wins(?:, with REST)?': ({ next }, name, how) =>
    winsWith(next, seatOf(name), how),
  'ends the game without a win': ({ next, seat }) => next.outcome && next.outcome.winner !== seat,
  'does not win in this turn': ({ position, move }) => !moveForces(position, move, 1),
  'wins too, but notTURNS': ({ position, move }, turns) =>
    !moveForces(position, move, turns) && moveForces(position, move),
  'only draws, and there is a win here': ({ position, move, seat }) =>
    !moveForces(position, move) && forces(position, seat),
  'lets NAME force a winTURNS(?: \\(best play begins LINE\\))?': ({ next }, name, turns, line) =>
    after(next, line ?? []) && forces(next, seatOf(name), turns),
  'lets NAME force a winTURNS, starting with MOVE, which REST': (
    { next },
    name,
    turns,
    reply,
    does,
  ) =>
    next.turn === seatOf(name) &&
    effect(does, { position: next, move: reply }) &&
    moveForces(next, reply, turns),

  "leaves NAME's line PLACE unblocked, so NAME (can|threatens to) win at MOVE": (
    { next },
    name,
    place,
    _,
    can,
    square,
  ) =>
    threatSquares(next, seatOf(name), { place }).includes(square) &&
    (can !== 'can' || next.play(square).outcome.winner === seatOf(name)),
  "does not stop NAME's open WORD PLACE: MOVE threatens to win at REST, and only one can be blocked":
    ({ position, next }, name, count, place, reply, list) =>
      isOpen(position, seatOf(name), count, place) &&
      threatensAt(next.play(reply), name, list) &&
      !winsAtOnce(next.play(reply)),
  "allows a fork: NAME's MOVE threatens to win at REST, and only one can be blocked": (
    { next },
    name,
    reply,
    list,
  ) => threatensAt(next.play(reply), name, list) && !winsAtOnce(next.play(reply)),
  'lets NAME force a fork: after LINE, NAME threatens to win at REST': (
    { next },
    name,
    line,
    _,
    list,
  ) => threatensAt(after(next, line), name, list) && forces(next, seatOf(name)),
  [`walks into a trap: after LINE, NAME ${TRAP}`]: ({ next }, line, name, ...trap) =>
    isTrap(after(next, line), ...trap) && forces(next, seatOf(name)),
  'puts one colour ahead, and NAME gets to choose it': ({ next, seat }, name) =>
    next.details.black === null && seatOf(name) !== seat,
  'lets NAME play MOVE, which REST': ({ next }, name, reply, does) =>
    next.turn === seatOf(name) && effect(does, { position: next, move: reply }),
  'lies on only (\\d+) possible lines? for NAME, and MOVE on (\\d+)': (
    { position, move },
    few,
    name,
    better,
    many,
  ) => {
    const through = (square) =>
      liveWindows(position, seatOf(name)).filter(({ empty }) => empty.includes(square)).length;
    return through(move) === +few && through(better) === +many;
  },
  'lets NAME make one threat after another: LINE': ({ next }, name, line) => {
    const own = line
      .split(' ')
      .map((_, at, moves) => after(next, moves.slice(0, at + 1)))
      .filter(({ previous }) => previous.turn === seatOf(name));
    return own.length > 1 && own.every(isThreat);
  },
  'leaves MOVE to NAME, and that was the best square for both': (
    { next, better, refutation },
    square,
    name,
  ) => next.turn === seatOf(name) && square === better && square === refutation[0],
  'neither adds to a line nor blocks one': ({ position, move }) =>
    seatsIn(position).every((seat) =>
      liveWindows(position, seat).every(
        ({ window, empty }) => !empty.includes(move) || empty.length === window.length,
      ),
    ),

  [`sends NAME to BOARD, where MOVE wins it${MORE}`]: (scene, _, board, reply, more) =>
    isSentTo(scene, board) && takes(scene, reply, board, more),
  [`gives NAME a free move, and MOVE wins BOARD${MORE}`]: (scene, _, ...taking) =>
    scene.next.details.forcedBoard === null && takes(scene, ...taking),
  'sends NAME to BOARD, which is (full|already won), so NAME may play in any open board': (
    { position, move, next },
    _,
    board,
    state,
  ) =>
    sentTo(position, move) === boardNamed(board) &&
    next.details.forcedBoard === null &&
    (state === 'full' ? isFull(next, boardNamed(board)) : next.details.owners[boardNamed(board)]),
  'lets NAME win BOARD in the expected play, LINE': ({ next }, name, board, line) =>
    boardTaken(after(next, line)) === boardNamed(board) &&
    after(next, line).previous.turn === seatOf(name),
  'sends NAME to BOARD, where MOVE makes two in a line and threatens to win it': (
    scene,
    name,
    board,
    reply,
  ) =>
    isSentTo(scene, board) &&
    threatensBoard(scene.next.play(reply), seatOf(name), boardNamed(board)),

  'completes four REST pieces PLACE when NAME places it on MOVE': (
    { next },
    words,
    place,
    name,
    square,
  ) =>
    next.turn === seatOf(name) &&
    areAlike(next.play(square), words, place) &&
    moveForces(next, square, 1),
  'leaves no safe piece to give: MOVE, for one, completes four REST pieces PLACE': (
    { next },
    piece,
    words,
    place,
  ) =>
    isStuck(next) &&
    next
      .play(piece)
      .legalMoves.some((square) => areAlike(after(next, [piece, square]), words, place)),
  'lets NAME force a win: after LINE, for example, NAME has no safe piece left to give': (
    { next, seat },
    name,
    line,
    loser,
  ) =>
    seatOf(loser) === seat &&
    after(next, line).turn === seat &&
    isStuck(after(next, line)) &&
    forces(next, seatOf(name)),
});

const forBetter = (scene, better) =>
  better === scene.better && { position: scene.position, move: better };

const reason = grammar({
  'LINE would have won at once(?:, with REST)?': ({ position, seat }, turn, how) =>
    winsWith(after(position, turn), seat, how),
  'MOVE would have forced a winTURNS: it REST': (scene, better, turns, does) =>
    effect(does, forBetter(scene, better)) && moveForces(scene.position, better, turns),
  'MOVE would have forced a winTURNS(?: \\(best play begins LINE\\))?(?:; MOVE only draws)?': (
    { position, next },
    better,
    turns,
    line,
    drawn,
  ) =>
    after(position, line ?? []) &&
    !(drawn && seatsIn(position).some((hero) => forces(next, hero))) &&
    moveForces(position, better, turns),
  'REST; (MOVE would have forced a win.*)': (scene, first, second) =>
    reason(first, scene) && reason(second, scene),
  'MOVE was stronger: it REST': (scene, better, does) => effect(does, forBetter(scene, better)),
  '(?:MOVE was stronger|There is a stronger move)(?:; after MOVE, the expected play is LINE)?': (
    { move, next },
    _,
    played = move,
    line,
  ) => played === move && after(next, line ?? []),
  'NAME can place MOVE on MOVE and give MOVE: wherever that goes, NAME has no safe piece left to give':
    ({ next, move }, name, placed, square, piece) =>
      placed === move && next.turn === seatOf(name) && isCornered(after(next, [square, piece])),
  'After LINE, NAME answers LINE, and there is no forced win (?:on the next turn|in the (\\d+) turns left)':
    ({ position, seat }, turn, _, reply, left = 1) =>
      !forces(after(after(position, turn), reply), seat, left),
  'Choosing MOVE leaves the stronger colour to NAME': ({ move, better, seat }, colour, name) =>
    colour === move && [move, better].sort().join() === 'black,white' && seatOf(name) !== seat,
  'Asking for two more stones gives up the choice, though one colour is ahead': ({ move }) =>
    move === 'more',
  'MOVE is a good move(?:: it REST)?': (scene, move, does) =>
    move === scene.move && (!does || effect(does, scene)),
  'MOVE REST': (scene, move, does) => move === scene.move && harm(does, scene),
});

/** Checks a sentence on `scene.move`, played in `scene.position`. */
export const checkReason = (sentence, scene) =>
  sentence.endsWith('.') && reason(sentence.slice(0, -1), scene);
