// Drives matches, a store and two windows through seeded random actions, reloads, exports and
// imports. A plain model keeps the set of games that anyone has seen, and knows nothing of files.
import { seededRandom } from '@inarow/engine';
import { pick } from '@inarow/engine/internal';
import { expect, test } from 'vitest';
import {
  changePlayers,
  hasBegun,
  LocalHost,
  memoryStorage,
  playMove,
  takeOffer,
  winnerOf,
  writeBackup,
} from '../src/index.js';
import {
  environment,
  heldThinker,
  historyOf,
  matchesIn,
  matchOf,
  settle,
  windowOn,
} from './matches.js';

const SEEDS = 40;
const STEPS = 150;

/** Each round is known by the moment when it began, and has every way in which it was played. */
class Model {
  rounds = new Map();

  static lineOf = (round) => [
    ...round.position.moves,
    ...(round.result === null ? [] : [`=${round.result}`]),
  ];

  static continues = (line, start) => start.every((step, at) => line[at] === step);

  see(round) {
    if (!hasBegun(round)) return;
    const line = Model.lineOf(round);
    const lines = this.rounds.get(round.date) ?? [];
    if (lines.some((known) => Model.continues(known.line, line))) return;
    const winner = winnerOf(round);
    const column =
      round.result === null ? null : !winner ? 'draws' : winner.name === 'Ada' ? 'wins' : 'losses';
    const others = lines.filter((known) => !Model.continues(line, known.line));
    this.rounds.set(round.date, [...others, { line, column }]);
  }

  /** An undo removes the line that it was taken on. */
  forget(round) {
    const line = Model.lineOf(round).join();
    const lines = this.rounds.get(round.date) ?? [];
    this.rounds.set(
      round.date,
      lines.filter((known) => known.line.join() !== line),
    );
  }

  get games() {
    return [...this.rounds]
      .flatMap(([date, lines]) => lines.map(({ line }) => `${date} ${line}`))
      .sort();
  }

  get totals() {
    const columns = [...this.rounds.values()].flat().map(({ column }) => column);
    const count = (name) => columns.filter((column) => column === name).length;
    return { wins: count('wins'), draws: count('draws'), losses: count('losses') };
  }
}

class Device {
  files = new Map();
  model = new Model();
  /** Windows on one device share its lock. */
  #lock = { exclusive: memoryStorage().exclusive };

  newStore() {
    return windowOn(this.files, this.#lock).store;
  }

  async export() {
    let text = '';
    for await (const piece of writeBackup(this.newStore())) text += piece;
    return text;
  }

  async import(text) {
    const matches = matchesIn(text).filter(({ rounds }) => rounds.some(hasBegun));
    for await (const { type } of this.newStore().addAll(matches)) expect(type).not.toBe('failed');
    for (const round of matches.flatMap(({ rounds }) => rounds)) this.model.see(round);
  }

  /** Every round in the files, read with no help from the history. */
  get storedRounds() {
    const texts = [...this.files].filter(([key]) => key.startsWith('matches/'));
    return texts.flatMap(([, text]) => matchesIn(text)).flatMap(({ rounds }) => rounds);
  }

  async check() {
    const store = this.newStore();
    const { listings, tallies } = await historyOf(store);
    const games = [];
    for (const { id, rounds } of listings) {
      const match = await store.load(id);
      const listed = rounds.map((index) => match.rounds[index]).filter(hasBegun);
      games.push(...listed.map((round) => `${round.date} ${Model.lineOf(round)}`));
    }
    expect(games.sort()).toEqual(this.model.games);
    const sum = (name) =>
      tallies.reduce((all, each) => all + each.unassisted[name] + each.assisted[name], 0);
    expect({ wins: sum('wins'), draws: sum('draws'), losses: sum('losses') }).toEqual(
      this.model.totals,
    );
  }
}

class Window {
  constructor(device) {
    this.device = device;
  }

  async open(find) {
    await this.host?.close();
    const store = this.device.newStore();
    const match = (await find(store)) ?? matchOf('tictactoe', ['human', 'easy'], { wins: 3 });
    this.thinker = heldThinker();
    this.host = await LocalHost.open(match, {
      store,
      environment,
      thinker: this.thinker,
      speed: 'instant',
    });
    let shown = this.host.state.round;
    this.host.subscribe(({ round }, change) => {
      if (change === 'undo' || change === 'restart') this.#takeBack(shown);
      if (change !== 'sync') this.device.model.see(round);
      shown = round;
    });
  }

  /** Only this copy goes back. What another copy has of the same round stays. */
  #takeBack(round) {
    const { model, storedRounds } = this.device;
    model.forget(round);
    for (const copy of storedRounds) if (copy.date === round.date) model.see(copy);
  }

  async advance(random) {
    const { phase, acceptsMove, position } = this.host.state;
    if (phase !== 'playing') return takeOffer(this.host, 'next');
    const move = pick(random, position.legalMoves);
    return acceptsMove ? playMove(this.host, move) : this.thinker.reply(move);
  }
}

async function run(seed) {
  const random = seededRandom(seed);
  const devices = [new Device(), new Device()];
  const windows = [devices[0], devices[0], devices[1]].map((device) => new Window(device));
  const exports = [];
  const actions = [
    ...Array(14).fill((window) => window.advance(random)),
    ...['resign', 'undo', 'redo', 'restart'].map(
      (id) =>
        ({ host }) =>
          takeOffer(host, id),
    ),
    ({ host }) => host.send({ type: 'assist', seat: host.state.seat, help: 'hint' }),
    ({ host }) => changePlayers(host, ['human', pick(random, ['easy', 'hard'])]),
    ({ host }) => host.refresh(),
    (window) => window.open((store) => store.load(window.host.state.match.id)),
    ...Array(2).fill((window) => window.open((store) => store.unfinished())),
    async ({ device }) => exports.push(await device.export()),
    ...Array(2).fill(({ device }) => exports.length > 0 && device.import(pick(random, exports))),
    // Both windows of one device act at the same moment.
    () => Promise.all(windows.slice(0, 2).map((window) => window.advance(random))),
  ];
  for (const window of windows) await window.open(() => null);
  for (let step = 1; step <= STEPS; step++) {
    await pick(random, actions)(pick(random, windows));
    await settle();
    if (step % 10 === 0) for (const device of devices) await device.check();
  }
  return devices[0].model;
}

test('every game that was shown is listed and counted exactly once', async () => {
  let [finished, diverged] = [0, 0];
  for (let seed = 1; seed <= SEEDS; seed++) {
    const model = await run(seed).catch((error) => {
      throw Object.assign(error, { message: `seed ${seed}: ${error.message}` });
    });
    finished += model.totals.wins + model.totals.losses;
    diverged += [...model.rounds.values()].filter((lines) => lines.length > 1).length;
  }
  // The runs must reach the cases that they are meant to check.
  expect(Math.min(finished, diverged)).toBeGreaterThan(SEEDS);
});
