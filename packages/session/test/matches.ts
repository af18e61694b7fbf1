import { readRecords, seededRandom } from '@inarow/engine';
import { unwrap } from '@inarow/engine/internal';
import {
  apply,
  currentRound,
  History,
  LocalHost,
  MatchStore,
  memoryStorage,
  playMove,
  quickSetup,
  startMatch,
  takeOffer,
  withGame,
} from '../src/index.js';
import { matchesOf } from '../src/saving/match-records.js';

export const PEOPLE = ['human', 'human'];
export const STARTER_WINS = 'a1 a2 b1 b2 c1';
export const DRAWN = 'a3 c1 a1 c3 b2 a2 c2 b1 b3';

let time = Date.UTC(2027, 0, 1);
/** A clock that moves on a second each time it is read, and seeded randomness. */
export const environment = { now: () => (time += 1000), random: seededRandom(1) };

/** A setup whose players are named Ada, Bob, Cy and Di. */
export const setupOf = (game, specs, rest = {}) => ({
  ...withGame(quickSetup(), game),
  players: specs.map((spec, at) => ({ spec, name: ['Ada', 'Bob', 'Cy', 'Di'][at], marker: '' })),
  ...rest,
});

export const matchOf = (game, specs, { moves, from, isOutside, seed = 1, ...rest } = {}) =>
  unwrap(startMatch(setupOf(game, specs, rest), environment, { seed, moves, from, isOutside }));

export const matchesIn = (text) => matchesOf(unwrap(readRecords(text)), environment);

/**
 * A match after some words, with no host. A word is a move for the seat to move, or an action such
 * as `undo`, which seat 1 takes unless it names another, as in `resign:2`.
 */
export function after(match, words) {
  return words.split(' ').reduce((now, word) => {
    const [, type, seat = 1] = /^(resign|draw|undo|redo|restart|next)(?::(\d))?$/.exec(word) ?? [];
    const action = type
      ? { type, seat: Number(seat) }
      : { type: 'move', seat: currentRound(now).position.turn, move: word };
    return unwrap(apply(now, action, environment.now()));
  }, match);
}

export const movesOf = (match) => currentRound(match).position.moves.join(' ');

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

export async function hosted(match, options = {}) {
  const thinker = heldThinker();
  const host = await LocalHost.open(match, { thinker, environment, speed: 'instant', ...options });
  return { thinker, host };
}

/** Plays moves and takes offers such as `undo`, and throws if one is refused. */
export async function playAll(host, words) {
  for (const word of words.split(' ')) {
    const isOffer = host.state.offers.some(({ id }) => id === word);
    unwrap(await (isOffer ? takeOffer(host, word) : playMove(host, word)));
  }
}

/** One window's store. Give it the `files` of another to open a second window on them. */
export function windowOn(files = new Map(), overrides = {}, clock = environment) {
  const warnings = [];
  const storage = { ...memoryStorage(files), ...overrides };
  return { files, warnings, store: new MatchStore(storage, (text) => warnings.push(text), clock) };
}

export const until = (controller, holds) =>
  new Promise((resolve) => controller.subscribe((state) => holds(state) && resolve(state)));

export async function historyOf(store) {
  const history = new History(store, () => undefined);
  const state = await until(history, ({ isComplete }) => isComplete);
  history.close();
  return state;
}

/** The moves of the last round of each match that the history lists. */
export async function listedMoves(store) {
  const { listings } = await historyOf(store);
  return Promise.all(listings.map(async ({ id }) => movesOf(await store.load(id))));
}

/** Each tally as `Hard 1-0-2 +0-0-0`: wins, draws and losses without help, and then with it. */
export const talliesOf = async (store) =>
  (await historyOf(store)).tallies.map(
    ({ opponents, unassisted, assisted }) =>
      `${opponents} ${Object.values(unassisted).join('-')} +${Object.values(assisted).join('-')}`,
  );
