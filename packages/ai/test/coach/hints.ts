// What a hint says.
import { attributesOf } from '@inarow/engine/internal';
import { forces, grammar, moveForces, seatOf, seatsIn } from './grammar.js';
import { deed, isCornered, isOpen, isStuck } from './deeds.js';
import {
  boardNamed,
  canTakeBoard,
  forkSquares,
  squaresIn,
  threatSquares,
  threatensBoard,
  winsAtOnce,
} from './board-facts.js';

const riskyMoves = (position, isRisky) =>
  position.legalMoves.filter((move) => isRisky(position.play(move))).length;
const isShare = (position, risky, all, isRisky) =>
  +all === position.legalMoves.length && +risky === riskyMoves(position, isRisky);
const isRival = ({ seat }, name) => seatOf(name) !== seat;

/** `scene.move` is the move that the hint goes on to give. */
const idea = grammar({
  'NAME can win in this turn': ({ position, move }) => moveForces(position, move, 1),
  'There is only one legal move': ({ position }) => position.legalMoves.length === 1,
  'NAME can force a winTURNS': ({ position, seat }, name, turns) =>
    seatOf(name) === seat && forces(position, seat, turns),
  'With best play this is a draw': ({ position }) =>
    !seatsIn(position).some((seat) => forces(position, seat)),
  'NAME loses against best play, so hope for a slip': ({ position, seat }) =>
    seatsIn(position).some((other) => other !== seat && forces(position, other) !== false),
  'Look at the (\\S+) part of the board': ({ position: { game }, move }, part) => {
    const { row, column } = game.squares.flat().find(({ name }) => name === move);
    const [down, across] = [
      (row + 0.5) / game.squares.length,
      (column + 0.5) / game.squares[0].length,
    ];
    return Math.floor(down * 3) * 3 + Math.floor(across * 3) === boardNamed(part);
  },
  'Look at row (\\d+)': ({ move }, row) => move.slice(1) === row,
  'Look among the WORD pieces': ({ move }, word) => attributesOf(move).includes(word),
  'Think of the reply that each move allows': () => true,

  'NAME threatens to win PLACE': (scene, name, place) =>
    isRival(scene, name) && deed(`blocks ${name}'s line ${place}`, scene),
  'NAME can make a fork: one move that threatens to win in two places': ({ next, seat }) =>
    threatSquares(next, seat).length > 1,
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
    deed(text.replace(/^Build/, 'builds').replace(/^Get/, 'gets'), scene),

  'NAME can win BOARD': (scene, _, board) => deed(`wins the ${board} board`, scene),
  'NAME threatens to win BOARD': ({ position }, name, board) =>
    threatensBoard(position, seatOf(name), boardNamed(board)),
  'NAME can line up two marks in BOARD': (scene, _, board) =>
    deed(`threatens to win the ${board} board`, scene),
  'Mind where you send NAME: (\\d+) of the (\\d+) moves would let NAME win (the game|a board) at once':
    ({ position }, _, risky, all, __, prize) =>
      isShare(position, risky, all, prize === 'a board' ? canTakeBoard : winsAtOnce),

  'There is a piece that leaves NAME nothing safe to give back, wherever it is placed': ({
    next,
  }) => isCornered(next),
  '(\\d+) of the (\\d+) pieces would let NAME win at once: any REST piece completes four PLACE': (
    { position },
    risky,
    all,
    _,
    words,
    place,
  ) => {
    const placed = squaresIn(position, place).flatMap((square) => position.at(square) ?? []);
    const isShared = (word) => placed.every((piece) => attributesOf(piece).includes(word));
    return (
      isShare(position, risky, all, winsAtOnce) &&
      placed.length === 3 &&
      words.split(/, | or /).every(isShared)
    );
  },
  'Think of what you will give next: (\\d+) of the (\\d+) squares would leave no safe piece': (
    { position },
    risky,
    all,
  ) => isShare(position, risky, all, isStuck),
});

export function checkHint(position, hint) {
  const scene = { position, move: hint.move };
  for (const sentence of hint.idea.slice(0, -1).split('. ')) idea(sentence, scene);
  const [, turn, does] = /^Play (.+?)(?:: it (.+))?\.$/.exec(hint.advice);
  const [move, ...rest] = turn.split(' and then ');
  return move === hint.move && (!does || deed(does, { ...scene, rest }));
}
