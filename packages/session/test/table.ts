import { quickSetup, Session, startMatch, withGame } from '../src/index.js';

/** A setup whose players are named Ada, Bob, Cy and Di. */
export const setupOf = (game, specs, rest = {}) => ({
  ...withGame(quickSetup(), game),
  players: specs.map((spec, at) => ({ spec, name: ['Ada', 'Bob', 'Cy', 'Di'][at], marker: '' })),
  ...rest,
});

export function matchOf(game, specs, { moves, isOutside, seed = 1, ...rest } = {}) {
  const started = startMatch(setupOf(game, specs, rest), { seed, moves, isOutside });
  if (!started.ok) throw started.error;
  return started.value;
}

/** Lets everything run that is not waiting for a timer or a reply. */
export const settle = () => new Promise((resolve) => setImmediate(resolve));

/** Answers only when the test says so, and ignores cancellation, as a busy worker would. */
export function heldThinker() {
  const requests = [];
  return {
    requests,
    run: (job, request) =>
      new Promise((resolve, reject) => requests.push({ job, ...request, resolve, reject })),
    async reply(move) {
      requests.at(-1).resolve(move);
      await settle();
    },
  };
}

export function seated(match, options = {}) {
  const thinker = heldThinker();
  return { thinker, session: new Session(match, { thinker, speed: 'instant', ...options }) };
}

export function playAll(session, moves) {
  for (const move of moves.split(' ')) {
    const played = session.play(move);
    if (!played.ok) throw played.error;
  }
}

export const until = (session, holds) =>
  new Promise((resolve) => session.subscribe((state) => holds(state) && resolve(state)));

export const STARTER_WINS = 'a1 a2 b1 b2 c1';
export const DRAWN = 'a3 c1 a1 c3 b2 a2 c2 b1 b3';
