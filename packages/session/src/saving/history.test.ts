import { describe, expect, test } from 'vitest';
import {
  after,
  historyOf,
  listedMoves,
  matchesIn,
  matchOf,
  talliesOf,
  until,
  windowOn,
} from '../../test/matches.js';
import { currentRound, History, withSeats, writeMatch } from '../index.js';

/** Two rounds lost to Hard, and a third begun. */
const twoLosses = () =>
  after(matchOf('tictactoe', ['human', 'hard'], { wins: 5 }), 'resign next resign:2 next b2');

const PSQ = 'Piskvorky 15x15, 11:11, 0\n8,8,0\n9,9,0\n8,9,0\n-1\n';

async function imports(store, text) {
  const types = [];
  for await (const { type } of store.addAll(matchesIn(text))) types.push(type);
  return types.join(' ');
}

describe('an import', () => {
  test('that continues a match replaces it, and an older or equal one changes nothing', async () => {
    const { store, files } = windowOn();
    const begun = twoLosses();
    const finished = writeMatch(after(matchesIn(writeMatch(begun))[0], 'resign'));
    await store.add(begun);
    expect(await imports(store, finished)).toBe('continued');
    const before = new Map(files);
    expect(await imports(store, finished + writeMatch(begun) + writeMatch(begun, 1))).toBe(
      'known known known',
    );
    expect([files, files.size]).toEqual([before, 1]);
    expect(await talliesOf(store)).toEqual(['Hard 0-0-3 +0-0-0']);
  });

  test('that went another way is kept once beside the match, and can itself be continued', async () => {
    const { store } = windowOn();
    const begun = twoLosses();
    const [mine, theirs] = ['a1', 'c3'].map((move) => after(begun, move));
    await store.add(mine);
    expect(await imports(store, writeMatch(theirs) + writeMatch(theirs))).toBe('diverged known');
    expect(await imports(store, writeMatch(after(theirs, 'resign')))).toBe('continued');
    expect(await listedMoves(store)).toEqual(['b2 c3', 'b2 a1']);
    expect(await talliesOf(store)).toEqual(['Hard 0-0-3 +0-0-0']);
  });

  test('of a file from another program is stored once', async () => {
    const { store, files } = windowOn();
    expect([await imports(store, PSQ), await imports(store, PSQ), files.size]).toEqual([
      'new',
      'known',
      1,
    ]);
  });

  test('keeps two equal games of one file apart', async () => {
    const { store } = windowOn();
    const twice = '[Game "tictactoe"] [Bot2 "easy"] a1 a2 b1 b2 c1\n'.repeat(2);
    expect([await imports(store, twice), await imports(store, twice)]).toEqual([
      'new new',
      'known known',
    ]);
    expect(await talliesOf(store)).toEqual(['Easy 2-0-0 +0-0-0']);
  });

  test('neither drops the comments of a copy nor washes out its help', async () => {
    const { store } = windowOn();
    const begun = twoLosses();
    await store.add(after(begun, 'undo redo'));
    await imports(store, writeMatch(begun).replace('1. b2', '1. b2 {bold}'));
    const { match } = await store.add(after(begun, 'resign'));
    expect(currentRound(match)).toMatchObject({
      assists: ['undo'],
      comments: [{ after: 1, text: 'bold' }],
    });
  });

  test.each([
    ['is older', 'undo redo'],
    ['came to the same end', 'resign'],
  ])('that %s changes no result by its help, nor does it when stored', async (_, words) => {
    const { store } = windowOn();
    const begun = after(matchOf('tictactoe', ['human', 'hard']), 'b2 a1');
    const copy = after(withSeats(begun, ['human', 'easy']).value, words);
    await store.add(after(begun, 'resign'));
    expect(await imports(store, writeMatch(copy))).toBe('known');
    expect(await talliesOf(store)).toEqual(['Hard 0-0-1 +0-0-0']);
    await store.save({ ...copy, id: '20990101000000000-a' }, null);
    expect(await talliesOf(store)).toEqual(['Hard 0-0-1 +0-0-0']);
  });

  test('at the same point brings its edited players, and loses nothing that was undone', async () => {
    const { store } = windowOn();
    const lost = after(matchOf('tictactoe', ['human', 'hard'], { wins: 5 }), 'resign');
    await store.add(after(lost, 'next b2 restart'));
    await imports(store, writeMatch(lost).replace('"Ada"', '"Eve"'));
    const match = await store.load(lost.id);
    expect(match.rounds.map(({ seats }) => seats.map(({ name }) => name).join())).toEqual([
      'Eve,Bob',
      'Bob,Eve',
    ]);
    expect(currentRound(after(match, 'redo')).position.moves).toEqual(['b2']);
  });
});

describe('copies that the first release stored', () => {
  /** It wrote no round ids, and gave each copy a new match id. */
  function storedAsCopies(...texts) {
    const ids = texts.map((_, at) => `2026010100000000${at}-abc${at}`);
    const old = (text, at) =>
      text.replace(/\[RoundId .*\n/g, '').replace(/\[Match .*/g, `[Match "${ids[at]}"]`);
    return windowOn(new Map(texts.map((text, at) => [`matches/${ids[at]}.inarow`, old(text, at)])));
  }
  const begun = twoLosses();
  const finished = after(begun, 'resign next resign:2 next resign');

  test('count once, are not offered to continue, and are all still there', async () => {
    const { store, files } = storedAsCopies(
      ...[begun, finished, finished, begun].map((match) => writeMatch(match)),
    );
    const before = new Map(files);
    expect((await historyOf(store)).listings).toEqual([
      { id: '20260101000000001-abc1', rounds: [0, 1, 2, 3, 4] },
    ]);
    expect(await talliesOf(store)).toEqual(['Hard 0-0-5 +0-0-0']);
    expect([await store.unfinished(), files]).toEqual([null, before]);
  });

  test('count once if they have no date, whatever seed each was given', async () => {
    const copies = [1, 2].map(() => writeMatch(matchesIn(PSQ)[0]));
    const { store } = storedAsCopies(...copies);
    await imports(store, PSQ);
    expect(await listedMoves(store)).toHaveLength(1);
  });

  test('are deleted with their match, and come back with it', async () => {
    const { store, files } = storedAsCopies(writeMatch(begun), writeMatch(finished));
    const history = new History(store, () => undefined);
    const { listings } = await until(history, ({ isComplete }) => isComplete);
    const removed = await history.remove(listings[0].id);
    expect([history.state.listings, files.size]).toEqual([[], 0]);
    for (const match of removed) await store.add(match);
    await until(history, (state) => state.listings.length === 1);
    expect(await talliesOf(store)).toEqual(['Hard 0-0-5 +0-0-0']);
  });
});

test('after one match changes, the history reads only that one again', async () => {
  const files = new Map();
  const reads = [];
  const { store } = windowOn(files, { read: (key) => (reads.push(key), files.get(key) ?? null) });
  const matches = [twoLosses(), twoLosses(), twoLosses()];
  for (const match of matches) await store.add(match);
  const history = new History(store, () => undefined);
  await until(history, ({ isComplete }) => isComplete);

  const key = `matches/${matches[1].id}.inarow`;
  files.set(key, writeMatch(after(matches[1], 'resign')));
  reads.length = 0;
  store.noteChange(key);
  await until(history, ({ tallies }) => tallies[0].unassisted.losses === 7);
  expect(reads).toEqual([key]);
});
