// Nim, a game with no board. Take any number of stones from one heap: b2 takes two from heap b.
// Whoever takes the last stone wins.
//   inarow play module:nim.js:heaps=4
import { defineGame, PLAYING } from '@inarow/engine';

const HEAPS = 'abcde';

// A move is ten times its heap, plus the stones that it takes.
const heapOf = (move) => Math.floor(move / 10);

export default defineGame({
  name: 'nim',
  title: 'Nim',
  goal: 'take the last stone',
  options: { heaps: { default: 3, min: 2, max: HEAPS.length } },
  rules: (options) => ({
    seats: 2,
    start: () => ({ heaps: [3, 4, 5, 6, 7].slice(0, options.heaps), turn: 1 }),
    copy: ({ heaps, turn }) => ({ heaps: [...heaps], turn }),
    turn: (state) => state.turn,
    legalMoves: ({ heaps }) =>
      heaps.flatMap((stones, heap) =>
        Array.from({ length: stones }, (_, at) => 10 * heap + at + 1),
      ),
    apply(state, move) {
      state.heaps[heapOf(move)] -= move % 10;
      state.turn = 3 - state.turn;
    },
    outcome: ({ heaps, turn }) => (heaps.some((stones) => stones > 0) ? PLAYING : 3 - turn),
    moveName: (move) => `${HEAPS[heapOf(move)]}${move % 10}`,
    draw: ({ heaps }) =>
      heaps.map((stones, heap) => `${HEAPS[heap]}:${' o'.repeat(stones)}`).join('\n'),
  }),
});
