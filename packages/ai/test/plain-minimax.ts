// The slow, obvious searches that the clever ones are held to.
import { DRAW, PLAYING } from '@inarow/engine';

const childrenOf = (rules, state) =>
  rules.legalMoves(state).map((move) => {
    const next = rules.copy(state);
    rules.apply(next, move);
    return next;
  });

/**
 * The score of `hero` against all other seats, in the state that `mover` reached in turn 1.
 * `scores` has `won(turn)`, `lost(turn)`, `draw` and `leaf(state)`.
 */
export function plainMinimax(rules, state, { hero, mover, depth, scores }, turn = 1) {
  const outcome = rules.outcome(state);
  if (outcome === DRAW) return scores.draw;
  if (outcome !== PLAYING) return outcome === hero ? scores.won(turn) : scores.lost(turn);
  const seat = rules.turn(state);
  const next = seat === mover ? turn : turn + 1;
  if (next > depth) return scores.leaf(state);
  const values = childrenOf(rules, state).map((child) =>
    plainMinimax(rules, child, { hero, mover: seat, depth, scores }, next),
  );
  return seat === hero ? Math.max(...values) : Math.min(...values);
}

/** The turns that `hero` must still begin to force a win, `mover` having just moved; or Infinity. */
function turnsToForce(rules, state, hero, mover) {
  const outcome = rules.outcome(state);
  if (outcome !== PLAYING) return outcome === hero ? 0 : Infinity;
  const seat = rules.turn(state);
  const turns = childrenOf(rules, state).map((child) => turnsToForce(rules, child, hero, seat));
  return seat === hero ? Math.min(...turns) + (mover === hero ? 0 : 1) : Math.max(...turns);
}

function anyoneCanWin(rules, state) {
  const outcome = rules.outcome(state);
  if (outcome !== PLAYING) return outcome !== DRAW;
  return childrenOf(rules, state).some((child) => anyoneCanWin(rules, child));
}

function verdict(position, state, mover) {
  const { rules, seats } = position.game;
  for (let seat = 1; seat <= seats; seat++) {
    const turns = turnsToForce(rules, state, seat, mover);
    if (turns === Infinity) continue;
    if (seat !== position.turn) return { value: 'loss', lossIn: turns };
    return { value: 'win', winIn: mover === seat ? turns + 1 : turns };
  }
  return { value: seats === 2 || !anyoneCanWin(rules, state) ? 'draw' : null };
}

/** `value`, with `winIn` or `lossIn`, of a position near its end. */
export const verdictOfPosition = (position) => verdict(position, position.copyState(), null);

/** `value`, with `winIn` or `lossIn`, of one of its moves. */
export const verdictOfMove = (position, move) =>
  verdict(position, position.play(move).copyState(), position.turn);
