import { describe, expect, test } from 'vitest';
import {
  after,
  hosted,
  listedMoves,
  matchOf,
  movesOf,
  PEOPLE,
  playAll,
  settle,
  STARTER_WINS,
  talliesOf,
  windowOn,
} from '../../test/matches.js';
import { currentRound, playMove, takeOffer, withSeats } from '../index.js';

/** Two windows that have the same match open. */
async function twoWindows(match, options = {}) {
  const { store, files } = windowOn();
  const first = await hosted(match, { store, ...options });
  const other = windowOn(files).store;
  return { store, files, first, second: await hosted(await other.unfinished(), { store: other }) };
}

const AFTER_A_LOSS = () =>
  after(matchOf('tictactoe', ['human', 'hard'], { wins: 3 }), 'resign next a1');

describe('when another window has played on', () => {
  test('a refresh shows the newest state, and says so', async () => {
    const { first, second } = await twoWindows(after(matchOf('tictactoe', PEOPLE), 'b2'));
    await playAll(second.host, 'a1 a2');
    await first.host.refresh();
    expect(movesOf(first.host.state.match)).toBe('b2 a1 a2');
    expect(first.host.state.notice).toMatch(/another window/);
  });

  test('a hint or an undo makes no copy, and shows the newest state', async () => {
    for (const command of [{ type: 'assist', help: 'hint' }, { type: 'undo' }]) {
      const { store, first, second } = await twoWindows(after(AFTER_A_LOSS(), 'b2 a2'));
      await playAll(second.host, 'resign');
      expect((await first.host.send({ ...command, seat: 2 })).ok).toBe(false);
      expect(first.host.state.phase).toBe('round-over');
      expect([(await store.ids()).length, await talliesOf(store)]).toEqual([
        1,
        ['Hard 0-0-2 +0-0-0'],
      ]);
    }
  });

  test('a different move keeps both games, and their shared rounds count once', async () => {
    const { store, first, second } = await twoWindows(AFTER_A_LOSS());
    await playAll(second.host, 'b2');
    await playAll(first.host, 'c3');
    expect(first.host.state.notice).toMatch(/Both are kept/);
    await playAll(first.host, 'resign');
    await playAll(second.host, 'resign');
    expect(await listedMoves(store)).toEqual(['a1 c3', 'a1 b2']);
    expect(await talliesOf(store)).toEqual(['Hard 0-0-2 +0-0-1']);
  });

  test("a bot's different move gives way", async () => {
    const { store, first, second } = await twoWindows(after(AFTER_A_LOSS(), 'b2'));
    await second.thinker.reply('a2');
    await first.thinker.reply('c3');
    expect([movesOf(first.host.state.match), await listedMoves(store)]).toEqual([
      'a1 b2 a2',
      ['a1 b2 a2'],
    ]);
  });

  test('an outside program keeps its seat', async () => {
    const isOutside = (spec) => spec.startsWith('ugi:');
    const match = after(matchOf('tictactoe', ['human', 'ugi:./bot'], { isOutside }), 'b2 a1');
    const outside = { chooseMove: async () => 'c1' };
    const { first, second } = await twoWindows(match, { outside });
    await playAll(second.host, 'a3');
    await first.host.refresh();
    await settle();
    expect(movesOf(first.host.state.match)).toBe('b2 a1 a3 c1');
  });
});

test('a hint in another window neither stops a move here nor is forgotten', async () => {
  const { store, first, second } = await twoWindows(after(matchOf('tictactoe', PEOPLE), 'b2'));
  await second.host.send({ type: 'assist', seat: 2, help: 'hint' });
  expect((await playMove(first.host, 'a1')).ok).toBe(true);
  expect(currentRound(await store.unfinished()).assists).toEqual(['hint']);
  expect(await listedMoves(store)).toEqual(['b2 a1']);
});

test('an older copy changes nothing until it is played in, and then goes on by itself', async () => {
  const { store, files } = windowOn();
  const older = after(matchOf('tictactoe', PEOPLE), 'b2');
  await store.add(after(older, 'a1 a2 resign'));
  const before = new Map(files);
  const { host } = await hosted(older, { store, isVisit: true });
  expect([host.state.isStored, files]).toEqual([false, before]);
  await playAll(host, 'a1');
  expect([movesOf(await store.unfinished()), host.state.notice]).toEqual(['b2 a1', null]);
  await playAll(host, 'c3 c2');
  expect(await listedMoves(store)).toEqual(['b2 a1 c3 c2', 'b2 a1 a2']);
});

test('a match that moves on while it is being opened is taken up where it now stands', async () => {
  const { store, files } = windowOn();
  const running = await hosted(after(matchOf('tictactoe', PEOPLE), 'b2'), { store });
  const found = await store.unfinished();
  await playAll(running.host, 'a1');
  const { host } = await hosted(found, { store: windowOn(files).store });
  await playAll(host, 'c3');
  expect(await listedMoves(store)).toEqual(['b2 a1 c3']);
});

test.each(['undo', 'restart'])('a bot that is changed between %s and redo is noted', (word) => {
  const emptied = after(matchOf('tictactoe', ['human', 'hard']), `b2 a1 ${word}`);
  const changed = withSeats(emptied, ['human', 'easy']).value;
  expect(currentRound(after(changed, 'redo')).assists).toEqual(['undo', 'level']);
});

test('resuming with other players keeps one copy', async () => {
  const { store } = windowOn();
  await hosted(after(matchOf('tictactoe', ['human', 'hard']), 'b2'), { store });
  const { host } = await hosted(withSeats(await store.unfinished(), PEOPLE).value, { store });
  await playAll(host, 'a1');
  expect([await store.ids(), await listedMoves(store)]).toEqual([[host.state.match.id], ['b2 a1']]);
});

test('neither an untouched board nor a visit is stored, until it is played in', async () => {
  const { store, files } = windowOn();
  await hosted(matchOf('gomoku', PEOPLE), { store });
  const { host } = await hosted(matchOf('tictactoe', PEOPLE, { moves: 'b2' }), {
    store,
    isVisit: true,
  });
  await host.send({ type: 'assist', seat: 2, help: 'threats' });
  expect([files.size, host.state.isStored]).toEqual([0, false]);
  await playAll(host, 'a1');
  expect([await listedMoves(store), host.state.isStored]).toEqual([['b2 a1'], true]);
});

test('what a restart or an undo took away comes back after a reload', async () => {
  const { store } = windowOn();
  const { host } = await hosted(matchOf('tictactoe', PEOPLE), { store });
  await playAll(host, 'b2 a1 a2 resign undo undo restart');
  const reloaded = (await hosted(await store.unfinished(), { store })).host;
  const stages = [];
  while ((await takeOffer(reloaded, 'redo')).ok) {
    stages.push([movesOf(reloaded.state.match), reloaded.state.round.loser]);
  }
  expect(stages).toEqual([
    ['b2 a1', null],
    ['b2 a1 a2', null],
    ['b2 a1 a2', 2],
  ]);
});

test('commands sent just before leaving are still stored', async () => {
  const { store } = windowOn();
  const { host } = await hosted(after(matchOf('tictactoe', PEOPLE), 'a1 a2 b1 b2'), { store });
  void playMove(host, 'c1');
  await host.close();
  expect(await listedMoves(store)).toEqual([STARTER_WINS]);
});

describe('a long match', () => {
  async function playRounds(count, overrides) {
    const opened = windowOn(new Map(), overrides);
    const { host } = await hosted(matchOf('tictactoe', PEOPLE, { wins: 999 }), opened);
    await playAll(host, Array(count).fill('b2 resign next').join(' '));
    return { ...opened, host };
  }

  test('costs at most twelve times the text for ten times the rounds', async () => {
    const costOf = async (rounds) => {
      const files = new Map();
      let characters = 0;
      const count = (text) => ((characters += text?.length ?? 0), text);
      const read = (key) => count(files.get(key)) ?? null;
      await playRounds(rounds, { read, write: (key, text) => files.set(key, count(text)) });
      return characters;
    };
    expect((await costOf(200)) / (await costOf(20))).toBeLessThan(12);
  });

  test('opens whole after a kill at any write, and is one file once it is closed', async () => {
    const snapshots = [];
    const files = new Map();
    const { host } = await playRounds(41, {
      read: (key) => files.get(key) ?? null,
      write: (key, text) => snapshots.push(new Map(files.set(key, text))),
      remove: (key) => (files.delete(key), snapshots.push(new Map(files))),
    });
    expect([...files.keys()].filter((key) => key.startsWith('matches/'))).toHaveLength(3);
    await host.close();
    expect([...files.keys()].filter((key) => key.startsWith('matches/'))).toHaveLength(1);

    const lengths = [];
    for (const snapshot of snapshots) {
      const { store, warnings } = windowOn(snapshot);
      lengths.push((await store.unfinished()).rounds.length);
      expect(warnings).toEqual([]);
    }
    expect([lengths, new Set(lengths).size]).toEqual([lengths.toSorted((a, b) => a - b), 42]);
  });

  const cutShort = (text) => text.slice(0, text.lastIndexOf('[Game'));
  const spoiled = (text) => text.replace('1. b2', '1. z9');
  test.each([
    ['a bad move in a part', '.0001.inarow', spoiled, 41],
    ['a part that is cut short', '.0002.inarow', cutShort, 41],
    ['a missing part', '.0001.inarow', () => null, 22],
    ['a bad move in its own file', '.inarow', spoiled, 41],
  ])('keeps the other rounds after %s, and names the file', async (_, ending, damage, rounds) => {
    const { files, host } = await playRounds(41);
    const { id } = host.state.match;
    const key = `matches/${id}${ending}`;
    const text = damage(files.get(key));
    if (text === null) files.delete(key);
    else files.set(key, text);

    const { store, warnings } = windowOn(files);
    expect((await store.unfinished()).rounds).toHaveLength(rounds);
    expect(warnings).toEqual([expect.stringContaining(key)]);
    const others = [...files].filter(
      ([name]) => !['latest', `matches/${id}.inarow`].includes(name),
    );
    expect(others).toEqual(text === null ? [] : [[expect.stringContaining('.damaged-'), text]]);
  });

  test('is written whole again by its own window, if its file is damaged meanwhile', async () => {
    const { store, files, host } = await playRounds(21);
    const key = `matches/${host.state.match.id}.inarow`;
    files.set(key, spoiled(files.get(key)));
    await playAll(host, 'a1');
    expect([await store.ids(), (await store.unfinished()).rounds.length]).toEqual([
      [host.state.match.id],
      22,
    ]);
  });

  test('is deleted with all of its parts', async () => {
    const { store, files, host } = await playRounds(41);
    await store.remove(host.state.match.id);
    expect([...files.keys()]).toEqual(['latest']);
  });
});
