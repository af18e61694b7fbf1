// What is said of a move that was played.
import { forces, grammar, moveForces, seatOf, seatsIn, squaresOf } from './grammar.js';
import { areAlike, isCornered, isOpen, isStuck, isTrap, TRAP, winsWith } from './effects.js';
import { effect } from './claims.js';
import { after, forkSquares, liveWindows, threatSquares, winsAtOnce } from './board-facts.js';

const isThreat = (next) => {
  const seat = next.previous.turn;
  return threatSquares(next, seat).length + forkSquares(next, seat).length > 0;
};
const linesThrough = ({ position, move, seat }) =>
  liveWindows(position, seat).filter(({ empty }) => empty.includes(move)).length;
const threatensAt = (next, name, list) =>
  next.previous.turn === seatOf(name) &&
  squaresOf(list).length > 1 &&
  squaresOf(list).every((at) => threatSquares(next, seatOf(name)).includes(at));

/** What follows the move that was played. */
const harm = grammar(
  {
    '(.+?), and ((?:loses|only draws|keeps|builds|gets|stops|blocks|wins|threatens|makes)\\b.*)': (
      scene,
      ...both
    ) => both.every((claim) => harm(claim, scene)),
    loses: ({ next, seat }) =>
      seatsIn(next).some((hero) => hero !== seat && forces(next, hero) !== false),
    'only draws': ({ next }) => !seatsIn(next).some((hero) => forces(next, hero)),
    'is weaker': ({ move, better }) => move !== better,
    'leaves the stronger colour to NAME': ({ move, better, seat }, name) =>
      [move, better].sort().join() === 'black,white' && seatOf(name) !== seat,
    'gives up the choice, though one colour is ahead': ({ move }) => move === 'more',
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
    'lies on only (\\d+) possible lines? for NAME': (scene, few, name) =>
      seatOf(name) === scene.seat && linesThrough(scene) === +few,
    'lies on (\\d+)': (scene, many) => linesThrough(scene) === +many,
    'takes that square first': ({ move, other }) => move === other.line[0],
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
    'lets NAME place it on MOVE and give MOVE: wherever that goes, NAME has no safe piece left to give':
      ({ next }, name, square, piece) =>
        next.turn === seatOf(name) && isCornered(after(next, [square, piece])),
  },
  effect,
);

/** The scene of the move that was played, or of the better one, with the other beside it. */
function sceneFor(scene, move) {
  const played = { move: scene.move, line: scene.refutation };
  const better = { move: scene.better ?? scene.betterLine?.[0], line: scene.betterLine?.slice(1) };
  if (move !== played.move && move !== better.move) throw new Error(`${move} is neither move`);
  return {
    ...scene,
    better: better.move,
    ...(move === played.move ? { ...played, other: better } : { ...better, other: played }),
  };
}

const isBetter = (scene, move) => move === sceneFor(scene, move).better && move !== scene.move;

const clause = grammar({
  'LINE would have won at once(?:, with REST)?': ({ position, seat }, turn, how) =>
    winsWith(after(position, turn), seat, how),
  'MOVE would have forced a winTURNS(?:: it REST| \\(best play begins LINE\\))?': (
    scene,
    better,
    turns,
    does,
    line,
  ) =>
    isBetter(scene, better) &&
    after(scene.position, line ?? []) &&
    (!does || harm(does, sceneFor(scene, better))) &&
    moveForces(scene.position, better, turns),
  'MOVE was stronger(?: than MOVE)?(?:: it REST)?': (scene, better, played = scene.move, does) =>
    isBetter(scene, better) &&
    played === scene.move &&
    (!does || harm(does, sceneFor(scene, better))),
  'There is a stronger move': () => true,
  'after MOVE, the expected play is LINE': ({ move, next }, played, line) =>
    played === move && after(next, line),
  'After LINE, NAME answers LINE, and there is no forced win (?:on the next turn|in the (\\d+) turns left)':
    ({ position, seat }, turn, _, reply, left = 1) =>
      !forces(after(after(position, turn), reply), seat, left),
  'Choosing MOVE REST': (scene, colour, does) => clause(`${colour} ${does}`, scene),
  'Asking for two more stones REST': (scene, does) => clause(`more ${does}`, scene),
  'MOVE is a good move(?:: it REST)?': (scene, move, does) =>
    move === scene.move && (!does || effect(does, scene)),
  'MOVE loses: it REST': (scene, move, does) =>
    [does, 'loses'].every((claim) => harm(claim, sceneFor(scene, move))),
  'MOVE REST': (scene, move, does) => harm(does, sceneFor(scene, move)),
});

/**
 * Checks a sentence on `scene.move`, played in `scene.position`. Its second clause may lean on the
 * words of the first. What it says of best play is replayed on the scene's lines, if it has them.
 */
export function checkReason(sentence, scene) {
  const clauses = sentence.slice(0, -1).split('; ');
  return (
    sentence.endsWith('.') && clauses.every((text) => clause(text, { ...scene, first: clauses[0] }))
  );
}
