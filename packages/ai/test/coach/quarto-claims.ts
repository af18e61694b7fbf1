// What is said of Quarto's safe pieces.
import { attributesOf } from '@inarow/engine/internal';
import { after, isFatal } from './board-facts.js';
import { isStuck } from './effects.js';
import { forces, numberOf, seatOf } from './grammar.js';

const isToGive = ({ outcome, details }) => !outcome && !details.inHand;
const safeCount = (position) =>
  position.details.tray.filter((piece) => !isFatal(position.play(piece))).length;

/** Whether four pieces of a kind can be made with each piece left that is of that kind. */
function winsAsNamed(end, words) {
  const kinds = (piece) => attributesOf(piece).filter((word) => words.includes(word));
  const completes = (piece, word) =>
    end.play(piece).legalMoves.some((square) => {
      const placed = after(end, [piece, square]);
      const called = placed.tryPlay('quarto');
      return (called.ok ? called.value : placed).details.shared.flat().includes(word);
    });
  return end.details.tray.every(
    (piece) => kinds(piece).length > 0 && kinds(piece).every((word) => completes(piece, word)),
  );
}

export const quartoClaims = {
  'leaves (\\d+|no) safe pieces?(?: to give| when placed on MOVE)?': ({ next }, count, square) =>
    safeCount(square ? next.play(square) : next) === numberOf(count),
  'leaves a safe piece at every turn': ({ next, seat, line = [] }) =>
    !forces(next, 3 - seat) &&
    [[], ...line.map((_, at) => line.slice(0, at + 1))]
      .map((moves) => after(next, moves))
      .every((at) => at.turn !== seat || !isStuck(at)),
  '(wins|loses) the race for safe pieces: in best play NAME has ((?:\\d+, then )*)none, as any REST piece wins':
    ({ next, seat, line }, result, name, counts, words) => {
      if ((seatOf(name) === seat) !== (result === 'loses')) return false;
      if (forces(next, 3 - seatOf(name)) === false) return false;
      if (!line) return null;
      const gifts = [next, ...line.map((_, at) => after(next, line.slice(0, at + 1)))].filter(
        (at) => isToGive(at) && at.turn === seatOf(name),
      );
      const told = counts.match(/\d+/g) ?? [];
      const end = gifts[told.length];
      return (
        told.every((count, at) => safeCount(gifts[at]) === +count) &&
        isStuck(end) &&
        winsAsNamed(end, words.split(/, | or /))
      );
    },
};

export const quartoIdeas = {
  'Count the safe pieces: NAME can be made to run out first': ({ next, seat }, name) =>
    seatOf(name) !== seat && forces(next, seat),
  'Count the safe pieces that each square leaves to give: from (\\d+) to (\\d+)': (
    { position },
    least,
    most,
  ) => {
    const counts = position.legalMoves.map((square) => safeCount(position.play(square)));
    return Math.min(...counts) === +least && Math.max(...counts) === +most;
  },
};
