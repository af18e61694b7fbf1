import { ladderOf } from '@inarow/ai/catalogue';
import { newGame, seededRandom } from '@inarow/engine';
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import {
  after,
  hosted,
  playAll,
  matchesIn,
  matchOf,
  talliesOf,
  until,
  windowOn,
} from '../../test/matches.js';
import { Reviewer, startDrill } from '../coach/index.js';
import { restoreSettings, splitSettings, writeBackup, writeMatch } from '../index.js';
import { directThinker as thinker } from '../worker.js';
import { ProgressBoard, ratingNews, setupAtMyLevel } from './index.js';
import { changePractice, readPractice } from './practice.js';
import { readRatings } from './ratings.js';
import { symmetriesOf, turned, turnedMove } from './symmetry.js';

const DAY = 86_400_000;
const TICTACTOE = newGame('tictactoe').game;
const [WON, LOST] = ['b2 a2 a3 c1 c3 b3 a1', 'a2 b2 c2 a1 b3 c3'];

const played = (bot, moves) => after(matchOf('tictactoe', ['human', bot]), moves);
const ratingIn = async (store) => (await readRatings(store)).get(TICTACTOE.spec);
const idle = (trainer) => until(trainer, ({ phase }) => !['loading', 'checking'].includes(phase));

function windowWithClock(files) {
  const clock = { time: Date.UTC(2030, 0), now: () => clock.time, random: seededRandom(1) };
  const window = windowOn(files, {}, clock);
  return {
    ...window,
    clock,
    drill: () => startDrill({ thinker, store: window.store, nodes: 100_000 }),
  };
}

/** O's only mistake is b1, beside the corner a1, to which only b2 holds. */
const LOST_AS_O = () => after(matchOf('tictactoe', ['hard', 'human']), 'a1 b1 b2 c3 a3 a2 c1');

test('a win raises the rating and a loss lowers it, and each says so', async () => {
  const { store } = windowOn();
  for (const [moves, news] of [
    [WON, /^Your rating: \d+\? \(\+\d+\)\.$/],
    [LOST, /\(-\d+\)\.$/],
  ]) {
    const match = played('ladder:rating=100', moves);
    await store.add(match);
    expect(await ratingNews(store, match.rounds[0])).toMatch(news);
  }
  expect((await ratingIn(store)).points).toHaveLength(2);
  expect(await talliesOf(store)).toEqual(['Ladder 1-0-1 +0-0-0']);
});

test('a game counts once, and not with help, between people, or against a bot off the scale', async () => {
  const { store } = windowOn();
  const rated = played('easy', WON);
  const helped = played('easy', WON);
  helped.rounds[0] = { ...helped.rounds[0], assists: ['hint'] };
  for (const match of [
    rated,
    ...matchesIn(writeMatch(rated)),
    helped,
    played('human', WON),
    played('mcts', WON),
  ]) {
    await store.add(match);
  }
  expect((await ratingIn(store)).points.map(({ roundId }) => roundId)).toEqual([
    rated.rounds[0].id,
  ]);
  expect(await ratingNews(store, helped.rounds[0])).toMatch(/with .*hint.*, so it is not rated/);
  expect(await ratingNews(store, played('mcts', WON).rounds[0])).toMatch(/no place on the ladder/);
  expect(await ratingNews(store, played('human', WON).rounds[0])).toBe('');
});

test.each([
  ['is left unfinished', 'undo undo'],
  ['is redone', 'undo redo'],
  ['goes on to a win', 'undo undo undo b2 a2 a3 c1 c3 b3 a1'],
  ['is lost and undone again', 'undo b3 c3 undo'],
])('a loss still counts when it is undone and the game %s', async (_, words) => {
  const lost = played('easy', LOST);
  const ratingAfter = async (...matches) => {
    const { store } = windowOn();
    for (const match of matches) await store.add(matchesIn(writeMatch(match))[0]);
    return (await ratingIn(store)).points.map(({ rating }) => rating);
  };
  const [undone, expected] = [after(lost, words), await ratingAfter(lost)];
  expect(await ratingAfter(undone)).toEqual(expected);
  expect(await ratingAfter(undone, lost)).toEqual(expected);
  expect(await ratingAfter(lost, undone)).toEqual(expected);
});

test('the second end of a round says that the first is the rated one', async () => {
  const [again] = played('easy', `${LOST} undo undo undo ${WON}`).rounds;
  expect(await ratingNews(windowOn().store, again)).toBe('Only the loss that you undid is rated.');
});

test('a lost game that is won in a copy stays lost, and says so', async () => {
  const { store } = windowOn();
  const begun = played('easy', 'a2 b2');
  await store.add(after(begun, 'resign'));
  const { match } = await store.add(after(begun, 'a1 c3 a3'));
  expect(await ratingNews(store, match.rounds[0])).toMatch(/another copy/);
  expect((await ratingIn(store)).points.map(({ change }) => change < 0)).toEqual([true]);
});

test('a game is not rated if it was reviewed from the history while in play', async () => {
  const { store } = windowOn();
  const { host } = await hosted((await store.add(played('easy', 'b2 a2'))).match, { store });
  const home = { store, matchId: host.state.match.id };
  const reviewer = new Reviewer(host.state.round, { thinker, home, nodes: 1000 });
  await until(reviewer, ({ report }) => report);
  await playAll(host, 'resign');
  expect([host.state.round.assists, host.state.notice]).toEqual([['analysis'], null]);
  expect(await ratingIn(store)).toBeUndefined();
});

test('a game is not rated if the bot had its time capped', async () => {
  const { store } = windowOn();
  const { host, thinker } = await hosted(played('hard', 'b2'), { store, time: 1 });
  await thinker.reply('a2');
  await playAll(host, 'resign');
  await host.close();
  const [round] = matchesIn(writeMatch(host.state.match))[0].rounds;
  expect(await ratingNews(store, round)).toMatch(/time was capped/);
  expect([await talliesOf(store), await ratingIn(store)]).toEqual([
    ['Hard 0-0-1 +0-0-0'],
    undefined,
  ]);
});

test('the progress page lists a game of which only puzzles were tried', async () => {
  const { store } = windowOn();
  const { spec } = newGame('renju').game;
  const preferences = { [`puzzle-rating ${spec}`]: '1000 200 0.06 3 0', 'puzzle-rating x': '' };
  await store.settings.update(() => ({ preferences }));
  const { games } = await until(new ProgressBoard({ store, thinker }), ({ games }) => games);
  expect(games.at(-1)).toMatchObject({ spec, puzzles: { rating: 1000 } });
});

test('My level follows the rating, stays on the ladder, and alternates the first move', async () => {
  const { store } = windowOn();
  const rungs = [];
  for (let game = 0; game < 12; game++) {
    const { players, starter } = await setupAtMyLevel(store, 'tictactoe');
    expect(starter).toBe(game % 2);
    rungs.push(Number(players[1].spec.split('=')[1]));
    await store.add(played(players[1].spec, WON));
  }
  expect(rungs).toEqual(rungs.toSorted((a, b) => a - b));
  expect([rungs[0] < rungs[1], rungs.at(-1)]).toEqual([true, ladderOf(TICTACTOE).top]);
  expect(await setupAtMyLevel(store, 'mnk:size=5,k=4,players=3')).toBe(null);
});

test('a mistake comes back after longer and longer waits, turned or mirrored', async () => {
  const { store, clock, drill } = windowWithClock();
  await store.add(LOST_AS_O());
  const [corners, waits] = [[], []];
  for (let sitting = 0; sitting < 4; sitting++) {
    const trainer = drill();
    corners.push((await idle(trainer)).position.lastMove);
    trainer.play('b2');
    expect((await idle(trainer)).phase).toBe('solved');
    const { text } = await idle(drill());
    waits.push(Number(/comes back in (\d+) days/.exec(text)[1]));
    clock.time += waits.at(-1) * DAY;
  }
  expect(corners.slice(0, 2)).toEqual(['a1', 'c3']);
  expect(new Set(corners).size).toBeGreaterThan(2);
  expect(waits.slice(1).every((wait, at) => wait > waits[at])).toBe(true);
});

test('a review fills the progress page and the practice, which a backup carries', async () => {
  const { store, drill } = windowWithClock();
  const match = LOST_AS_O();
  await store.add(match);
  const home = { store, matchId: match.id };
  const { report, at } = await until(
    new Reviewer(match.rounds[0], { thinker, home, nodes: 100_000 }),
    ({ report }) => report,
  );
  expect([report.moments.map(({ move }) => move), at]).toEqual([['b1'], 2]);
  const page = await until(new ProgressBoard({ store, thinker }), ({ games }) => games);
  expect(page.due).toBe(1);
  expect(page.games[0]).toMatchObject({
    accuracy: { mean: report.summary[1].accuracy, games: 1 },
    weaknesses: [{ motif: report.moments[0].motif, count: 1 }],
  });

  const trainer = drill();
  await idle(trainer);
  trainer.play('b2');
  await idle(trainer);
  let backup = '';
  for await (const part of writeBackup(store)) backup += part;
  const elsewhere = windowOn().store;
  const { settings } = splitSettings(matchesIn(backup)[0]);
  for (let time = 0; time < 2; time++) await restoreSettings(elsewhere, settings);
  expect(await readPractice(elsewhere)).toEqual(await readPractice(store));
  expect((await elsewhere.settings.read()).preferences).not.toHaveProperty('practice');
});

test('a mistake in a game that is not loaded is kept, but is not due', async () => {
  const { store } = windowOn();
  await store.add(LOST_AS_O());
  const open = () => new ProgressBoard({ store, thinker, nodes: 100_000 });
  await until(open(), ({ isWorking }) => !isWorking);
  await changePractice(store, ({ lessons, cards }) => ({
    lessons,
    cards: [...cards, { ...cards[0], id: 'absent', position: { game: 'nim', moves: [] } }],
  }));
  expect((await until(open(), ({ isWorking }) => !isWorking)).due).toBe(1);
  expect((await readPractice(store)).cards).toHaveLength(2);
});

test('the progress page reviews the games that never were', async () => {
  const { store } = windowOn();
  await store.add(LOST_AS_O());
  const { games } = await until(
    new ProgressBoard({ store, thinker, nodes: 100_000 }),
    ({ due }) => due > 0,
  );
  expect(games[0].accuracy.games).toBe(1);
});

test('practice of format 1 opens, a damaged file is set aside, and a newer one is left alone', async () => {
  const KEY = 'practice/cards.json';
  const fixture = readFileSync(
    new URL('../../test/fixtures/practice-1.json', import.meta.url),
    'utf8',
  );
  expect((await idle(windowWithClock(new Map([[KEY, fixture]])).drill())).prompt).toBe(
    'O played b3 here. Find a better move.',
  );
  for (const text of ['{"version":1,"cards":[', '{"version":2}']) {
    const { store, files, drill, warnings } = windowWithClock(new Map([[KEY, text]]));
    await store.add(LOST_AS_O());
    expect((await idle(drill())).phase).toBe('solving');
    expect([[...files.values()].includes(text), warnings.length]).toEqual([true, 1]);
  }
});

test.each([
  ['mnk:size=5x4,k=3', 'xo.../...../..x../.....'],
  ['ultimate', `xxx....../ooo....../${'........./'.repeat(7)},next=top,owners=o........`],
  ['quarto:blocks=on', '.TBQD../..../..../....,hand=SWCH'],
])('each view of a game of %s plays to the same end', (spec, board) => {
  const random = seededRandom(1);
  let position = newGame(spec, { board });
  while (!position.outcome) position = position.play(position.randomMove(random));
  const { game, previous } = position;
  for (const symmetry of symmetriesOf(game)) {
    const view = turned(position, symmetry);
    expect([view.outcome, view.setup === position.setup]).toEqual([position.outcome, false]);
    expect(view.previous.legalMoves.toSorted()).toEqual(
      previous.legalMoves.map((move) => turnedMove(game, move, symmetry)).sort(),
    );
  }
});
