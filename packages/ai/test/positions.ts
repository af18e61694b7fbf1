import { defineGame, DRAW, newGame, PLAYING, seededRandom } from '@inarow/engine';
import { historyOf } from '@inarow/engine/internal';

/**
 * A user's game with no board and no evaluation. Seats take 1 to 3 pebbles, and move again after
 * leaving a multiple of 5. Taking the last three at once draws; otherwise the last pebble wins, or
 * with `last=loses` hands the win to the next seat.
 */
export const pebbles = defineGame({
  name: 'pebbles',
  options: {
    pile: { default: 14, min: 1, max: 1000 },
    players: { default: 2, min: 1, max: 4 },
    last: ['wins', 'loses'],
  },
  rules: ({ pile, players, last }) => ({
    seats: players,
    start: () => ({ pile, turn: 1, outcome: PLAYING }),
    copy: (state) => ({ ...state }),
    turn: (state) => state.turn,
    legalMoves: (state) => [1, 2, 3].filter((take) => take <= state.pile),
    apply(state, take) {
      const next = (state.turn % players) + 1;
      state.pile -= take;
      if (state.pile === 0) state.outcome = take === 3 ? DRAW : last === 'wins' ? state.turn : next;
      else if (state.pile % 5 !== 0) state.turn = next;
    },
    outcome: (state) => state.outcome,
    moveName: (take) => `take${take}`,
  }),
});

export const start = (spec) => newGame(spec, { games: [pebbles] });

/** One of each kind of game: every rule set, more seats, and a user's own. */
export const GAMES = [
  'tictactoe',
  'mnk:size=4x3,k=3',
  'mnk:size=5,k=4',
  'mnk:size=4,k=3,players=3',
  'mnk:size=4,k=3,players=4',
  'ultimate',
  'ultimate:won=closed',
  'ultimate:won=closed,tiebreak=boards',
  'quarto',
  'quarto:blocks=on',
  'quarto:call=manual',
  'pebbles',
  'pebbles:last=loses',
  'pebbles:players=3',
];

/** Every unfinished position of a random game. */
export function randomGame(spec, seed) {
  const random = seededRandom(seed);
  let position = start(spec);
  while (!position.outcome) position = position.play(position.randomMove(random));
  return historyOf(position).slice(0, -1);
}

export function treeFits(position, limit) {
  const { rules } = position.game;
  const fits = (state) =>
    --limit >= 0 &&
    (rules.outcome(state) !== PLAYING ||
      rules.legalMoves(state).every((move) => {
        const next = rules.copy(state);
        rules.apply(next, move);
        return fits(next);
      }));
  return fits(position.copyState());
}

const endgames = new Map();

/** The earliest position of a random game whose whole tree is small enough for plain minimax. */
export function endgame(spec, seed, nodes = 3000) {
  const key = `${spec} ${seed} ${nodes}`;
  if (!endgames.has(key)) endgames.set(key, findEndgame(spec, seed, nodes));
  return endgames.get(key);
}

function findEndgame(spec, seed, nodes) {
  const random = seededRandom(seed);
  for (;;) {
    const positions = randomGame(spec, Math.floor(random() * 2 ** 31));
    const earliest = positions[positions.findLastIndex((at) => !treeFits(at, nodes)) + 1];
    if (earliest) return earliest;
  }
}

/** Whether a move wins, by itself or with more moves of the same turn. */
export function winsThisTurn(position, move) {
  const next = position.play(move);
  if (next.outcome) return next.outcome.winner === position.turn;
  return next.turn === position.turn && next.legalMoves.some((more) => winsThisTurn(next, more));
}

/** Runs a search to its end without a pause. */
export function finish(search) {
  for (;;) {
    const step = search.next();
    if (step.done) return step.value;
  }
}
