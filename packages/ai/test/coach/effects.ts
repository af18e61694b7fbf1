// What a move is said to do, and how a game is said to be won.
import { attributesOf } from '@inarow/engine/internal';
import { countOf, forces, grammar, moveForces, seatOf, seatsIn, squaresOf } from './grammar.js';
import {
  after,
  boardNamed,
  colourOf,
  forkSquares,
  foulOf,
  liveWindows,
  squaresIn,
  threatSquares,
  trapSquares,
  winsAtOnce,
} from './board-facts.js';

export const isOpen = (position, seat, count, place) =>
  countOf(count) === position.details.k - 2 && forkSquares(position, seat, place).length > 0;

const losingPieces = (position) =>
  position.details.tray.filter((piece) => winsAtOnce(position.play(piece)));
export const isStuck = (position) =>
  !position.outcome &&
  !position.details.inHand &&
  losingPieces(position).length === position.legalMoves.length;
export const isCornered = (position) =>
  position.legalMoves.every((square) => isStuck(position.play(square)));
export const areAlike = (end, words, place) => {
  const pieces = squaresIn(end, place).map((square) => end.at(square));
  const isAlike = (word) => pieces.every((piece) => piece && attributesOf(piece).includes(word));
  return pieces.length === 4 && words.split(/, | or /).every(isAlike);
};

/** `position` is the finished game. */
const win = grammar({
  'four REST pieces PLACE': ({ position }, words, place) => areAlike(position, words, place),
  'WORD PLACE(?:(?:,| and) REST)?': (scene, count, place, more) => {
    const { position } = scene;
    const owned = squaresIn(position, place).map(
      (at) => +(position.at(at) === colourOf(position, position.outcome.winner)),
    );
    return (
      owned
        .join('')
        .split('0')
        .includes('1'.repeat(countOf(count))) &&
      (!more || win(more, scene))
    );
  },
  'the REST boards': ({ position: { details, outcome } }, names) =>
    names.split(/, | and /).filter((name) => details.owners[boardNamed(name)] === outcome.winner)
      .length === 3,
  'more boards, WORD to WORD': ({ position: { details, outcome } }, more, fewer) =>
    [outcome.winner, 3 - outcome.winner].every(
      (seat, at) =>
        details.owners.filter((owner) => owner === seat).length === countOf([more, fewer][at]),
    ),
});

export const winsWith = (end, seat, how) =>
  end.outcome?.winner === seat && (!how || win(how, { position: end }));

export const open = grammar({
  'an open WORD PLACE': ({ next, seat, move }, count, place) =>
    isOpen(next, seat, count, place) && squaresIn(next, place).includes(move),
  'WORD open (\\w+)s at once, REST': (scene, lines, count, list) => {
    const places = list.split(/, | and /);
    const throughMove = new Set(places.map((place) => squaresIn(scene.position, place).join()));
    return (
      throughMove.size === countOf(lines) &&
      places.every((place) => open(`an open ${count} ${place}`, scene))
    );
  },
});

const hasRun = ({ position, move }, name, count, place) =>
  liveWindows(position, seatOf(name), { place }).some(
    ({ window, empty }) =>
      empty.includes(move) && window.length - empty.length === (count ? countOf(count) : 1),
  );

/** A threat is none if the next seat wins before it can be carried out. */
const isInTime = ({ next }) => !next.outcome && !winsAtOnce(next);

const isHarmless = (position, seat) =>
  threatSquares(position, seat).length + forkSquares(position, seat).length === 0;

/** The pattern for a threat on a forbidden point, and its check. */
export const TRAP = 'threatens to win at MOVE, where NAME may not play because it makes an? REST';
export const isTrap = (position, square, name, reason) =>
  foulOf(position, seatOf(name), square) === reason &&
  threatSquares(position, 3 - seatOf(name)).includes(square);

/** Whether the other seat could set a trap after some move, which stands in for a pass. */
export const isTrapReady = (position, square) =>
  position.legalMoves.some((move) => {
    const next = position.play(move);
    return !next.outcome && trapSquares(next).some((at) => at === (square ?? at));
  });

/** Whether no other move is known to put off the winner for more of its turns. */
export function holdsOutLongest(position, move) {
  const rivals = seatsIn(position).filter((seat) => seat !== position.turn);
  const losesWithin = (each, turns) =>
    rivals.map((seat) => forces(position.play(each), seat, turns));
  for (let turns = 0; turns <= position.game.squares.flat().length + 20; turns++) {
    const losses = losesWithin(move, turns);
    if (losses.includes(null)) return null;
    if (!losses.includes(true)) continue;
    return position.legalMoves.every((each) =>
      losesWithin(each, turns).some((lost) => lost !== false),
    );
  }
  return false;
}

/** What follows "it", in the words that several games share. */
export const plainEffect = grammar({
  'wins(?:, with REST)?': ({ position, seat, move, rest = [] }, how) =>
    winsWith(after(position, [move, ...rest]), seat, how),
  'forces a winTURNS': ({ position, move }, turns) => moveForces(position, move, turns),
  'keeps the draw': ({ next }) => !seatsIn(next).some((seat) => forces(next, seat)),
  'holds out longest': ({ position, move }) => holdsOutLongest(position, move),
  "blocks NAME's line PLACE": ({ position, next, move }, name, place) => {
    const [before, left] = [position, next].map((at) => liveWindows(at, seatOf(name), { place }));
    const fours = (windows) => windows.filter(({ empty }) => empty.length === 1).length;
    const isGuard = position.game.options.rule === 'caro' && fours(left) < fours(before);
    return isGuard || threatSquares(position, seatOf(name), { place }).includes(move);
  },
  [TRAP]: (scene, ...trap) => isInTime(scene) && isTrap(scene.next, ...trap),
  'stops NAME from winning on the forbidden point MOVE': ({ position, next }, name, square) =>
    next.turn === seatOf(name) && isTrapReady(position, square) && trapSquares(next).length === 0,
  'aims for a position in which neither colour is ahead': ({ next }) => next.details.black === null,
  'takes Black, and leaves White and the next stone to NAME': ({ next, seat }, name) =>
    next.details.black === seat && next.turn === seatOf(name),
  'takes White, and with it the next stone': ({ next, seat }) =>
    next.details.black === 3 - seat && next.turn === seat,
  'adds two stones, and leaves the choice of colour to NAME': ({ next, seat }, name) =>
    next.details.step === 'extend' && seatOf(name) !== seat,
  'threatens to win at MOVE and makes REST': (scene, square, lines) =>
    isInTime(scene) && threatSquares(scene.next, scene.seat).includes(square) && open(lines, scene),
  'threatens to win at REST': (scene, list) =>
    isInTime(scene) &&
    squaresOf(list).every((at) => threatSquares(scene.next, scene.seat).includes(at)),
  "stops NAME's open WORD PLACE": ({ position, next }, name, count, place) =>
    isOpen(position, seatOf(name), count, place) && isHarmless(next, seatOf(name)),
  'stops NAME from making two threats at once with MOVE': ({ position, next }, name, square) =>
    forkSquares(position, seatOf(name)).includes(square) && isHarmless(next, seatOf(name)),
  'makes REST': (scene, lines) => isInTime(scene) && open(lines, scene),
  "builds on NAME's (?:mark|WORD marks) PLACE": (scene, name, ...run) =>
    seatOf(name) === scene.seat && hasRun(scene, name, ...run),
  "gets in the way of NAME's (?:mark|WORD marks) PLACE": (scene, name, ...run) =>
    seatOf(name) !== scene.seat && hasRun(scene, name, ...run),

  'leaves NAME only pieces to give that let NAME win, wherever it is placed': ({ next }) =>
    isCornered(next),
  'completes no line, wherever NAME places it': ({ next }) => !winsAtOnce(next),
});
