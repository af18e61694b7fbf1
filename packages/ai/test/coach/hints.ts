// What a hint says.
import { attributesOf } from '@inarow/engine/internal';
import { forces, grammar, moveForces, seatOf, seatsIn } from './grammar.js';
import { effect } from './claims.js';
import { gomokuIdeas } from './gomoku-claims.js';
import { quartoIdeas } from './quarto-claims.js';
import { ultimateIdeas } from './ultimate-claims.js';
import { isCornered, isOpen, isStuck, isTrap, isTrapReady, TRAP } from './effects.js';
import {
  boardNamed,
  forkSquares,
  isFatal,
  squaresIn,
  threatSquares,
  trapSquares,
  winsAtOnce,
} from './board-facts.js';

const riskyMoves = (position, isRisky) =>
  position.legalMoves.filter((move) => isRisky(position.play(move))).length;
const isShare = (position, risky, all, isRisky) =>
  +all === position.legalMoves.length && +risky === riskyMoves(position, isRisky);
const isRival = ({ seat }, name) => seatOf(name) !== seat;

/** Whether every move lets some other seat force a win, or null if that takes too long to tell. */
export function isLost(position, turns) {
  const rivals = seatsIn(position).filter((seat) => seat !== position.turn);
  for (const move of position.legalMoves) {
    const wins = rivals.map((seat) => forces(position.play(move), seat, turns));
    if (!wins.includes(true)) return wins.includes(null) ? null : false;
  }
  return true;
}

/** Each reason must be true, and the pieces that they name must be just the ones that lose. */
function accountsForLosses(position, reasons) {
  const fatalWords = reasons.split(', and ').flatMap((reason) => {
    const [, list, place] = /^any (.+) piece completes four (.+)$/.exec(reason);
    const placed = squaresIn(position, place).flatMap((square) => position.at(square) ?? []);
    const words = list.split(/, | or /);
    const isShared = (word) => placed.every((piece) => attributesOf(piece).includes(word));
    return placed.length === 3 && words.every(isShared) ? words : [null];
  });
  const isNamed = (piece) => attributesOf(piece).some((word) => fatalWords.includes(word));
  return (
    !fatalWords.includes(null) &&
    position.legalMoves.every((piece) => isNamed(piece) === isFatal(position.play(piece)))
  );
}

/** `scene.move` is the move that the hint goes on to give. */
const idea = grammar({
  ...gomokuIdeas,
  ...quartoIdeas,
  ...ultimateIdeas,
  'NAME can win in this turn': ({ position, move }) => moveForces(position, move, 1),
  'There is only one legal move': ({ position }) => position.legalMoves.length === 1,
  'NAME can force a winTURNS': ({ position, seat }, name, turns) =>
    seatOf(name) === seat && forces(position, seat, turns),
  'With best play this is a draw': ({ position }) =>
    !seatsIn(position).some((seat) => forces(position, seat)),
  'The game is lost for NAME against best play, so hope for a slip': ({ position, seat }, name) =>
    seatOf(name) === seat && isLost(position) !== false,
  'Look at the (\\S+) part of the board': ({ position: { game }, move }, part) => {
    const { row, column } = game.squares.flat().find(({ name }) => name === move);
    const [down, across] = [
      (row + 0.5) / game.squares.length,
      (column + 0.5) / game.squares[0].length,
    ];
    return Math.floor(down * 3) * 3 + Math.floor(across * 3) === boardNamed(part);
  },
  'Look at row (\\d+)': ({ position, move }, row) =>
    position.game.name !== 'ultimate' && move.slice(1) === row,
  'Look among the WORD pieces': ({ move }, word) => attributesOf(move).includes(word),
  'Think of the reply that each move allows': () => true,

  'NAME threatens to win PLACE': (scene, name, place) =>
    isRival(scene, name) && effect(`blocks ${name}'s line ${place}`, scene),
  [`NAME ${TRAP}`]: ({ position }, _, ...trap) => isTrap(position, ...trap),
  'NAME can make a four that NAME could block only on a forbidden point': ({ position }) =>
    trapSquares(position).length > 0,
  'NAME is ready to make a four that NAME could block only on a forbidden point': ({ position }) =>
    isTrapReady(position),
  'NAME gets to choose a colour, so aim for a level position': (scene, name) =>
    isRival(scene, name) && ['propose', 'extend'].includes(scene.position.details.step),
  'Judge which colour stands better, given that White places the next stone': ({ position }) =>
    position.details.step === 'choose',
  'NAME can make a fork: one move that threatens to win in two places': ({ next, seat }) =>
    threatSquares(next, seat).length > 1 && !winsAtOnce(next),
  'NAME has an open WORD PLACE: one more mark there threatens to win at both ends': (
    { position },
    name,
    count,
    place,
  ) => isOpen(position, seatOf(name), count, place),
  'NAME is ready to fork: to threaten to win in two places with one move': ({ position }, name) =>
    forkSquares(position, seatOf(name)).length > 0,
  'NAME can threaten to win(, and start a second threat with the same move)?': (
    { next, seat },
    _,
    more,
  ) => threatSquares(next, seat).length > 0 && (!more || forkSquares(next, seat).length > 0),
  'NAME can make (?:an open WORD|more than one open WORD at once): an open line has room to grow at both ends':
    ({ next, seat }, _, one, many) => isOpen(next, seat, one ?? many),
  '((?:Build on|Get in the way of) .+)': (scene, text) =>
    effect(text.replace(/^Build/, 'builds').replace(/^Get/, 'gets'), scene),

  'There is a piece that leaves NAME nothing safe to give back, wherever it is placed': ({
    next,
  }) => isCornered(next),
  '(\\d+) of the (\\d+) pieces would let NAME win at once: REST': (
    { position },
    risky,
    all,
    _,
    reasons,
  ) => isShare(position, risky, all, winsAtOnce) && accountsForLosses(position, reasons),
  'Think of what you will give next: (\\d+) of the (\\d+) squares would leave no safe piece': (
    { position },
    risky,
    all,
  ) => isShare(position, risky, all, isStuck),
});

const advice = grammar({
  'Play LINE(?:: it REST)?': (scene, turn, does) => {
    const [move, ...rest] = turn.split(' and then ');
    return move === scene.move && (!does || effect(does, { ...scene, rest }));
  },
  'The game is still lost: NAME can win at once': ({ position, next }, name) =>
    next.turn === seatOf(name) && winsAtOnce(next) && isLost(position) !== false,
  'The game is still lost against best play': ({ position }) => isLost(position) !== false,
});

const sentencesOf = (text) => text.slice(0, -1).split('. ');

/** Throws unless every sentence of a hint is true. `line` is the expected play after its move. */
export function checkHint(position, hint, line) {
  const scene = { position, move: hint.move, line };
  return (
    sentencesOf(hint.idea).every((sentence) => idea(sentence, scene)) &&
    sentencesOf(hint.advice).every((sentence) => advice(sentence, scene))
  );
}
