import { afterEach, describe, expect, test, vi } from 'vitest';
import {
  after,
  hosted,
  matchesIn,
  matchOf,
  movesOf,
  PEOPLE,
  playAll,
  settle,
  until,
  windowOn,
} from '../../test/matches.js';
import {
  changePlayers,
  endingText,
  matchEndText,
  playMove,
  takeOffer,
  writeMatch,
} from '../index.js';
import { directThinker } from '../worker.js';

const shown = (host) => movesOf(host.state.match);
const againstHard = (words) => after(matchOf('tictactoe', ['human', 'hard']), words);

afterEach(() => vi.useRealTimers());

describe('commands', () => {
  test('a refused move keeps the turn', async () => {
    const { host } = await hosted(matchOf('tictactoe', PEOPLE, { moves: 'b2' }));
    expect((await playMove(host, 'b2')).error.message).toBe('b2 is taken');
    expect(host.state.toMove.name).toBe('Bob');
  });

  test('a person cannot move for a bot, or after a resignation', async () => {
    const { host } = await hosted(matchOf('tictactoe', ['hard', 'human']));
    expect((await playMove(host, 'b2')).error.message).toBe("it is Ada's turn");
    await playAll(host, 'resign');
    expect((await playMove(host, 'b2')).error.code).toBe('game-over');
  });

  test('a second press on one screen is not played for the next person', async () => {
    const { host } = await hosted(matchOf('tictactoe', PEOPLE));
    const [first, second] = await Promise.all([playMove(host, 'b2'), playMove(host, 'a1')]);
    expect([first.ok, second.error.message, shown(host)]).toEqual([
      true,
      'the game has moved on since then',
      'b2',
    ]);
  });

  test("a resignation outlasts the bot's move, but not its round", async () => {
    const { host, thinker } = await hosted(againstHard('b2'));
    const seen = host.state;
    await thinker.reply('a1');
    expect((await takeOffer(host, 'resign', seen)).ok).toBe(true);
    await playAll(host, 'next');
    expect((await takeOffer(host, 'resign', seen)).ok).toBe(false);
    expect(host.state.score.wins).toEqual([0, 1]);
  });

  test('listeners hear changes in order, also when one of them sends a command', async () => {
    const { host } = await hosted(matchOf('tictactoe', PEOPLE));
    const heard = [];
    host.subscribe(({ phase }) => phase === 'round-over' && takeOffer(host, 'next'));
    host.subscribe(({ phase }, change) => heard.push(`${change} ${phase}`));
    await playAll(host, 'resign');
    await settle();
    expect(heard).toEqual(['start playing', 'resign round-over', 'next playing']);
  });

  test('a change of players after the end is refused with its reason', async () => {
    const { host } = await hosted(againstHard('resign'));
    expect((await changePlayers(host, PEOPLE)).error.message).toBe('the round is over');
  });
});

test("a person's move and a bot's are each stored everywhere before anyone sees them", async () => {
  const { store, files } = windowOn();
  const order = [];
  const alsoSave = async (match) => void (await settle(), order.push(`file ${movesOf(match)}`));
  const { host, thinker } = await hosted(matchOf('tictactoe', ['human', 'hard']), {
    store,
    alsoSave,
  });
  host.subscribe(({ match }, change) => {
    const stored = files.get(`matches/${match.id}.inarow`);
    if (change === 'move')
      order.push(`shown ${movesOf(match)}, stored ${movesOf(matchesIn(stored)[0])}`);
  });
  await playAll(host, 'b2');
  await thinker.reply('a1');
  await host.settled();
  expect(order).toEqual([
    'file ',
    'file b2',
    'shown b2, stored b2',
    'file b2 a1',
    'shown b2 a1, stored b2 a1',
  ]);
});

describe('a bot starts by itself', () => {
  test('as first seat, and in the next round', async () => {
    const { host, thinker } = await hosted(matchOf('tictactoe', ['hard', 'human']));
    expect(host.state.thinking).toBe(true);
    await thinker.reply('b2');
    expect([shown(host), host.state.acceptsMove]).toEqual(['b2', true]);
    await playAll(host, 'resign next resign next');
    await thinker.reply('a1');
    expect(shown(host)).toBe('a1');
  });

  test('after a resume or import', async () => {
    const { host, thinker } = await hosted(matchesIn(writeMatch(againstHard('b2')))[0]);
    await thinker.reply('a1');
    expect(shown(host)).toBe('b2 a1');
  });

  test('after redo, and after a resignation is undone', async () => {
    const { host, thinker } = await hosted(againstHard('b2'));
    await playAll(host, 'undo redo');
    expect(thinker.requests).toHaveLength(2);
    await playAll(host, 'resign undo');
    await thinker.reply('a1');
    expect([thinker.requests.length, shown(host)]).toEqual([3, 'b2 a1']);
  });

  test('twice in a row in Quarto, with one tree for the turn', async () => {
    const match = matchOf('quarto', ['human', 'hard'], { moves: 'TBQD' });
    const { host, thinker } = await hosted(match, { debug: true });
    await thinker.reply(['ROOT']);
    await thinker.reply('a1');
    await thinker.reply('SWCH');
    expect(thinker.requests.map(({ job }) => job)).toEqual(['tree', 'move', 'move']);
    expect([shown(host), host.state.tree]).toEqual(['TBQD a1 SWCH', ['ROOT']]);
  });
});

test.each([
  ['undo', (host) => takeOffer(host, 'undo')],
  ['restart', (host) => takeOffer(host, 'restart')],
  ['resigning', (host) => takeOffer(host, 'resign')],
  ['a change of level', (host) => changePlayers(host, ['human', 'easy'])],
  ['a person taking the seat', (host) => changePlayers(host, PEOPLE)],
  ['pause', (host) => host.send({ type: 'pause' })],
  ['leaving', (host) => host.close()],
])('a reply that arrives just after %s is dropped', async (_, command) => {
  const { host, thinker } = await hosted(againstHard('b2'));
  const [stale] = thinker.requests;
  void command(host);
  stale.resolve('a1');
  await settle();
  expect(stale.signal.aborted).toBe(true);
  expect(host.state.position.moves).not.toContain('a1');
});

describe('a match between bots', () => {
  test('that is always drawn ends after ten rounds', async () => {
    const match = matchOf('tictactoe', ['hard', 'hard'], { wins: 1 });
    const { host } = await hosted(match, { thinker: directThinker });
    const end = await until(host, ({ phase }) => phase === 'match-over');
    expect([end.match.rounds.length, matchEndText(end.match)]).toEqual([
      10,
      'The match is tied after 10 draws in a row',
    ]);
  });

  test('repeats from its seed, also across a resume', async () => {
    const finish = async (match) => {
      const { host } = await hosted(match, { thinker: directThinker });
      return (await until(host, ({ phase }) => phase !== 'playing')).position.moves;
    };
    const bots = (options) => matchOf('ultimate', ['random', 'simple'], options);
    const whole = await finish(bots());
    const [resumed] = matchesIn(writeMatch(bots({ moves: whole.slice(0, 9) })));
    expect(await finish(resumed)).toEqual(whole);
    expect(await finish(bots({ seed: 2 }))).not.toEqual(whole);
  });

  test('steps one move, and pauses at an undo', async () => {
    const { host, thinker } = await hosted(matchOf('tictactoe', ['easy', 'easy']), {
      paused: true,
    });
    expect(thinker.requests).toEqual([]);
    await playAll(host, 'step');
    await thinker.reply('b2');
    expect([shown(host), thinker.requests.length]).toEqual(['b2', 1]);
    await playAll(host, 'pause');
    await thinker.reply('a1');
    await playAll(host, 'undo');
    expect(host.state).toMatchObject({ paused: true, thinking: false });
    expect(shown(host)).toBe('b2');
  });

  test('stays paused at a change of level, and goes on when a person joins', async () => {
    const { host, thinker } = await hosted(matchOf('tictactoe', ['easy', 'easy']), {
      paused: true,
    });
    await changePlayers(host, ['hard', 'easy']);
    expect([host.state.paused, thinker.requests]).toEqual([true, []]);
    await changePlayers(host, ['hard', 'human']);
    expect(host.state).toMatchObject({ paused: false, thinking: true });
  });

  test('moves at the chosen speed', async () => {
    vi.useFakeTimers();
    const thinker = { run: async (_, { position }) => position.legalMoves[0] };
    const { host } = await hosted(matchOf('gomoku', ['easy', 'easy']), { thinker, speed: 'slow' });
    await vi.advanceTimersByTimeAsync(2999);
    expect(host.state.position.moves).toHaveLength(1);
    await playAll(host, 'faster faster');
    await vi.advanceTimersByTimeAsync(301);
    expect(host.state.position.moves).toHaveLength(4);
  });
});

describe('a bot that fails', () => {
  test('pauses the game, and is asked again on request', async () => {
    const { host, thinker } = await hosted(matchOf('tictactoe', ['hard', 'human']));
    thinker.requests[0].reject(new Error('out of memory'));
    await settle();
    expect(host.state.failure).toBe('Ada could not move: out of memory');
    await playAll(host, 'retry');
    await thinker.reply('b2');
    expect([shown(host), host.state.failure]).toEqual(['b2', null]);
  });

  test('forfeits if it is an outside program', async () => {
    const isOutside = (spec) => spec.startsWith('ugi:');
    const match = matchOf('tictactoe', ['human', 'ugi:./Bot'], { isOutside, moves: 'b2' });
    const { host } = await hosted(match, { outside: { chooseMove: async () => 'b2' } });
    await settle();
    expect(host.state.round.result).toBe(1);
    expect(endingText(host.state.round)).toBe('Bob forfeited (b2 is taken).');
  });
});
