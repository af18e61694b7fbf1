import { writeRecord } from '@inarow/engine';
import { nodeAt, readOwnRecords } from '@inarow/engine/internal';
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import {
  after,
  environment,
  heldThinker,
  matchesIn,
  matchOf,
  PEOPLE,
  settle,
  until,
  windowOn,
} from '../../test/matches.js';
import { addMatches, checkImport } from '../files/index.js';
import {
  commentsAfter,
  currentRound,
  isOpen,
  offerIn,
  roundOfRecord,
  writeBackup,
} from '../index.js';
import { reviewTags } from '../saving/backup-reviews.js';
import { directThinker } from '../worker.js';
import { Reviewer } from './index.js';

const LOST_BY_O = 'b2 a2 a3 c1 c3 b3 a1';

const reviewKeys = (files) => [...files.keys()].filter((key) => key.startsWith('reviews/'));
const resting = (reviewer) => until(reviewer, ({ phase }) => /ready|failed/.test(phase));

async function stored(moves = LOST_BY_O, game = 'tictactoe') {
  const { store, files, warnings } = windowOn();
  const { match } = await store.add(after(matchOf(game, PEOPLE), moves));
  /** Opens the review in a window of its own. */
  const open = (thinker, round = currentRound(match), nodes = 10_000) =>
    new Reviewer(round, {
      thinker,
      nodes,
      home: { store: windowOn(files).store, matchId: match.id },
    });
  return { store, files, warnings, match, open };
}

/** Answers the latest request with a quick review. */
async function answer(held) {
  await settle();
  const { position, settings } = held.requests.at(-1);
  await held.reply(
    await directThinker.run('review', { position, settings: { ...settings, nodes: 50 } }),
  );
}

const NO_SEARCH = { run: () => Promise.reject(new Error('it searched')) };

test('a review opens again with no search, and goes when its game does', async () => {
  const { store, files, match, open } = await stored();
  const first = await resting(open(directThinker));
  const again = await resting(open(NO_SEARCH));
  expect(again).toMatchObject({ phase: 'ready', at: 2, text: first.text, why: first.why });
  expect(again.report.graph).toEqual(first.report.graph);

  expect(reviewKeys(files)).toHaveLength(1);
  await store.remove(match.id);
  await resting(open(directThinker));
  expect(reviewKeys(files)).toEqual([]);
});

async function restored(from, change = (text) => text) {
  let text = '';
  for await (const piece of writeBackup(from)) text += piece;
  const file = { size: text.length, read: async () => change(text) };
  const { value } = await checkImport([file], { choices: {}, environment, pace: (items) => items });
  const window = windowOn();
  await addMatches(window.store, value, () => undefined);
  return window;
}

test('a backup carries a review to another device, and a damaged one costs no game', async () => {
  const { store, match, open } = await stored();
  await store.add(after(matchOf('tictactoe', PEOPLE), 'a1 b2'));
  const first = await resting(open(directThinker));
  const { store: there, files } = await restored(store);
  const copy = await there.load(match.id);
  const home = { store: there, matchId: copy.id };
  const again = await resting(new Reviewer(currentRound(copy), { thinker: NO_SEARCH, home }));
  expect(again).toMatchObject({ phase: 'ready', text: first.text, why: first.why });
  expect([...files.values()].join()).not.toContain('KeptReview');

  const damaged = await restored(store, (text) => text.replace('chances', 'chanced'));
  expect([(await damaged.store.ids()).length, reviewKeys(damaged.files)]).toEqual([2, []]);
});

test('where the reviews would swell a backup, it takes those of the newest games', async () => {
  const { store } = windowOn();
  for (const moves of [LOST_BY_O, 'b2 c2 a3 c1 c3 b3 a1']) {
    const { match } = await store.add(after(matchOf('tictactoe', PEOPLE), moves));
    const home = { store, matchId: match.id };
    await resting(new Reviewer(currentRound(match), { thinker: directThinker, nodes: 100, home }));
  }
  const [newest, oldest] = await store.ids();
  const sizeOf = (tags, id) => tags.get(id).flatMap(Object.values).join('').length;
  const all = await reviewTags(store);
  const room = sizeOf(all, newest) + sizeOf(all, oldest) - 1;
  const some = await reviewTags(store, room);
  expect([sizeOf(some, newest), sizeOf(some, oldest)]).toEqual([sizeOf(all, newest), 0]);
});

test('a review is never shown for other moves, even under their key', async () => {
  const { files, match, open } = await stored();
  const other = currentRound(after(match, 'undo b1'));
  await resting(open(directThinker));
  expect((await resting(open(NO_SEARCH, other))).phase).toBe('failed');

  await resting(open(directThinker, other));
  const [first, second] = reviewKeys(files);
  files.set(second, files.get(first));
  expect((await resting(open(NO_SEARCH, other))).phase).toBe('failed');
});

test.each([
  ['cut short', (text) => text.slice(0, 200), true],
  ['with a line that cannot be played', (text) => text.replace('"refutation":["', '$&b2","'), true],
  ['with a label that is none', (text) => text.replace('blunder', 'howler'), true],
  ['of a newer format', (text) => text.replace('"version":1', '"version":2'), false],
])('a review %s is made again', async (_, spoil, isReplaced) => {
  const { files, open } = await stored();
  await resting(open(directThinker));
  const [key] = reviewKeys(files);
  const good = files.get(key);
  files.set(key, spoil(good));
  expect((await resting(open(NO_SEARCH))).phase).toBe('failed');
  expect((await resting(open(directThinker))).phase).toBe('ready');
  expect(files.get(key)).toBe(isReplaced ? good : spoil(good));
});

test('a review of format 1 opens', async () => {
  const { files, match, open } = await stored();
  const fixture = new URL('../../test/fixtures/review-1.json', import.meta.url);
  files.set(`reviews/${match.id}.1oselhi0oqw8tq.json`, readFileSync(fixture, 'utf8'));
  expect(await resting(open(NO_SEARCH))).toMatchObject({
    depth: 1,
    move: { move: 'a2', sign: '??' },
  });
});

test('deepening keeps the old review on show, and a shallower one never replaces it', async () => {
  const { open } = await stored('e5 d4 a1', 'ultimate');
  const [slow, held] = [heldThinker(), heldThinker()];
  const [late, reviewer] = [open(slow), open(held)];
  await answer(held);
  const { report } = await resting(reviewer);

  reviewer.goTo(1);
  expect([reviewer.deepen(), reviewer.deepen()]).toEqual([true, false]);
  expect(reviewer.state).toMatchObject({ phase: 'deepening', depth: 1, report });
  await answer(held);
  expect(await resting(reviewer)).toMatchObject({ depth: 2, at: 1 });
  expect(held.requests.map(({ settings }) => settings.nodes)).toEqual([10_000, 40_000]);

  await answer(slow);
  expect((await resting(late)).depth).toBe(1);
  expect((await resting(open(NO_SEARCH))).depth).toBe(2);
  late.deepen();
  expect([(await resting(late)).depth, slow.requests.length]).toEqual([2, 1]);
});

test('a review that failed can be retried, and a failed deepening loses nothing', async () => {
  const { open } = await stored('e5 d4 a1', 'ultimate');
  const held = heldThinker();
  const reviewer = open(held);
  async function fail() {
    await settle();
    held.requests.at(-1).reject(new Error('the worker died'));
    return resting(reviewer);
  }
  expect(offerIn((await fail()).reviewOffers, 'retry')).toMatchObject({
    hidden: false,
    refusal: null,
  });
  expect([reviewer.annotated(), reviewer.retry(), reviewer.retry()]).toEqual([null, true, false]);
  await answer(held);
  await resting(reviewer);

  reviewer.deepen();
  const state = await fail();
  expect(state).toMatchObject({
    phase: 'ready',
    depth: 1,
    problem: 'No deeper review: the worker died',
  });
  expect(isOpen(state.reviewOffers, 'deepen')).toBe(true);
});

test('a review in which everything is proven cannot be deepened', async () => {
  const { reviewOffers } = await resting((await stored()).open(directThinker));
  expect(offerIn(reviewOffers, 'deepen').refusal).toMatch(/already proven/);
});

async function annotatedText(text) {
  const round = roundOfRecord(readOwnRecords(text).value[0]);
  const reviewer = new Reviewer(round, { thinker: directThinker, nodes: 10_000 });
  await resting(reviewer);
  return writeRecord(reviewer.annotated());
}

test("an annotated game keeps the record's own notes, and annotating it again adds nothing", async () => {
  const text = await annotatedText(
    '[Game "tictactoe"][FormatVersion "2"] b2! {mine} a2 {oops} (b1 {too}) a3 c1',
  );
  const { position, tree } = readOwnRecords(text).value[0];
  const [first] = tree.children;
  const [played, own, better] = first.children;
  expect(position.moves).toEqual(['b2', 'a2', 'a3', 'c1']);
  expect([first, own]).toMatchObject([
    { mark: '!', comments: ['mine'] },
    { move: 'b1', comments: ['too'] },
  ]);
  expect(played).toMatchObject({
    mark: '??',
    comments: [
      'oops',
      expect.stringContaining(`is a blunder. Better was ${better.move}. a2 lets X`),
    ],
  });
  expect(await annotatedText(text)).toBe(text);
});

test('the whole better line becomes a variation', async () => {
  const reviewer = (await stored('b2 a2 c2')).open(directThinker);
  const { betterLine } = (await resting(reviewer)).report.moves[2];
  expect(betterLine).toHaveLength(5);
  expect(nodeAt(reviewer.annotated().tree, ['b2', 'a2', ...betterLine])).toBeDefined();
});

test("a game's comments are shown without times and scores", () => {
  const [match] = matchesIn(
    '[Game "tictactoe"] b2 {[%clk 0:01:00] good} {[%eval #-2,4] [%emt 0:00:00.500] [%clk 0:00:59.5]} a1 {two\nlines}',
  );
  const { comments } = currentRound(match);
  expect([0, 1, 2].map((moves) => commentsAfter(comments, moves))).toEqual([
    [],
    ['good'],
    ['two\nlines'],
  ]);
});
