import { afterEach, describe, expect, test, vi } from 'vitest';
import { DRAWN, matchOf, playAll, seated, settle, STARTER_WINS, until } from '../test/table.js';
import { endingText, matchEndText, readMatches, scoreText, Session, writeMatch } from './index.js';
import { directThinker } from './worker.js';

const PEOPLE = ['human', 'human'];
const movesOf = (session) => session.state.position.moves.join(' ');
const namesOf = (session) => session.state.round.seats.map(({ name }) => name);

afterEach(() => vi.useRealTimers());

describe('moves', () => {
  test('a refused move keeps the turn', () => {
    const { session } = seated(matchOf('tictactoe', PEOPLE, { moves: 'b2' }));
    expect(session.play('b2').error.message).toBe('b2 is taken');
    expect(session.state.toMove.name).toBe('Bob');
  });

  test('a person cannot move for a bot, or after a resignation', () => {
    const { session } = seated(matchOf('tictactoe', ['hard', 'human']));
    expect(session.play('b2').error.message).toBe("it is Ada's turn");
    session.resign();
    expect(session.play('b2').error.code).toBe('game-over');
  });

  test('input aimed at an earlier position is not played for the next person', () => {
    const { session } = seated(matchOf('tictactoe', PEOPLE));
    const seen = session.state.position;
    expect([session.play('b2', seen).ok, session.play('a1', seen).ok]).toEqual([true, false]);
  });

  test('listeners hear changes in order, also when one of them sends a command', () => {
    const { session } = seated(matchOf('tictactoe', PEOPLE));
    const heard = [];
    session.subscribe(({ phase }) => phase === 'round-over' && session.playAgain());
    session.subscribe(({ phase }, change) => heard.push(`${change} ${phase}`));
    session.resign();
    expect(heard).toEqual(['start playing', 'ending round-over', 'round playing']);
  });
});

describe('a bot starts by itself', () => {
  test('as first seat, and in the next round', async () => {
    const { session, thinker } = seated(matchOf('tictactoe', ['hard', 'human']));
    expect(session.state.thinking).toBe(true);
    await thinker.reply('b2');
    expect([movesOf(session), session.state.acceptsMove]).toEqual(['b2', true]);
    session.resign();
    session.playAgain();
    session.resign();
    session.playAgain();
    await thinker.reply('a1');
    expect(movesOf(session)).toBe('a1');
  });

  test('after a resume or import', async () => {
    const text = writeMatch(matchOf('tictactoe', ['human', 'hard'], { moves: 'b2' }));
    const { session, thinker } = seated(readMatches(text).value[0]);
    await thinker.reply('a1');
    expect(movesOf(session)).toBe('b2 a1');
  });

  test('after redo, and after a resignation is undone', async () => {
    const { session, thinker } = seated(matchOf('tictactoe', ['human', 'hard'], { moves: 'b2' }));
    session.undo();
    session.redo();
    expect(thinker.requests).toHaveLength(2);
    session.resign();
    session.undo();
    await thinker.reply('a1');
    expect([thinker.requests.length, movesOf(session)]).toEqual([3, 'b2 a1']);
  });

  test('twice running in Quarto, with one tree for the turn', async () => {
    const match = matchOf('quarto', ['human', 'hard'], { moves: 'TBQD' });
    const { session, thinker } = seated(match, { debug: true });
    await thinker.reply(['ROOT']);
    await thinker.reply('a1');
    await thinker.reply('SWCH');
    expect(thinker.requests.map(({ job }) => job)).toEqual(['tree', 'move', 'move']);
    expect([movesOf(session), session.state.tree]).toEqual(['TBQD a1 SWCH', ['ROOT']]);
  });
});

test.each([
  ['undo', (session) => session.undo()],
  ['restart', (session) => session.restart()],
  ['resigning', (session) => session.resign()],
  ['a change of level', (session) => session.setPlayer(1, 'easy')],
  ['a person taking the seat', (session) => session.setPlayer(1, 'human')],
  ['pause', (session) => session.pause()],
  ['leaving', (session) => session.close()],
])('a reply that arrives after %s is dropped', async (_, command) => {
  const { session, thinker } = seated(matchOf('tictactoe', ['human', 'hard'], { moves: 'b2' }));
  const [stale] = thinker.requests;
  command(session);
  stale.resolve('a1');
  await settle();
  expect(stale.signal.aborted).toBe(true);
  expect(session.state.position.moves).not.toContain('a1');
});

describe('undo', () => {
  test("goes back to a person's turn, and redo returns", () => {
    const match = matchOf('mnk:size=5,k=4,players=3', ['human', 'easy', 'easy'], {
      moves: '1 2 3 4 5 6',
    });
    const { session } = seated(match);
    session.undo();
    expect(movesOf(session)).toBe('a5 b5 c5');
    session.undo();
    expect([movesOf(session), session.state.canUndo]).toEqual(['', false]);
    session.redo();
    session.redo();
    expect([session.state.position.moves.length, session.state.canRedo]).toEqual([6, false]);
    expect(session.state.round.assists).toEqual(['undo']);
  });

  test("is not on offer before a person's first move", () => {
    const { session } = seated(matchOf('tictactoe', ['hard', 'human'], { moves: 'b2' }));
    expect([session.state.canUndo, session.undo()]).toEqual([false, false]);
  });

  test('takes back the point of a finished round, and the match with it', () => {
    const { session } = seated(matchOf('tictactoe', PEOPLE, { wins: 1 }));
    playAll(session, STARTER_WINS);
    expect(session.state).toMatchObject({ phase: 'match-over', score: { wins: [1, 0] } });
    session.undo();
    expect(session.state).toMatchObject({ phase: 'playing', score: { wins: [0, 0] } });
  });

  test('and restart stop at the set-up moves', () => {
    const { session } = seated(matchOf('quarto', PEOPLE, { empty: 5 }));
    const start = session.state.position;
    expect(session.state.canUndo).toBe(false);
    session.play(start.legalMoves[0]);
    session.restart();
    expect(session.state.position).toBe(start);
  });

  test('a new move ends the way forward', () => {
    const { session } = seated(matchOf('tictactoe', PEOPLE, { moves: 'b2 a1' }));
    session.undo();
    session.play('a2');
    expect([session.redo(), movesOf(session)]).toEqual([false, 'b2 a2']);
  });
});

describe('a match', () => {
  test('rotates the starter, and players keep their score', () => {
    const { session } = seated(matchOf('tictactoe', PEOPLE, { wins: 2 }));
    for (const [moves, starter] of [
      [STARTER_WINS, 'Ada'],
      [DRAWN, 'Bob'],
      [STARTER_WINS, 'Ada'],
    ]) {
      session.playAgain();
      expect(namesOf(session)[0]).toBe(starter);
      playAll(session, moves);
    }
    const { match } = session.state;
    expect([scoreText(match), matchEndText(match)]).toEqual([
      'Ada: 2, Bob: 0, 1 draw',
      'Ada wins the match',
    ]);
    session.playAgain();
    expect(session.state.match.id).not.toBe(match.id);
    expect(scoreText(session.state.match)).toBe('Ada: 0, Bob: 0');
  });

  test('that is always drawn ends after ten rounds', async () => {
    const match = matchOf('tictactoe', ['hard', 'hard'], { wins: 1 });
    const session = new Session(match, { thinker: directThinker, speed: 'instant' });
    const end = await until(session, ({ phase }) => phase === 'match-over');
    expect([end.match.rounds.length, matchEndText(end.match)]).toEqual([
      10,
      'The match is tied after 10 draws running',
    ]);
  });

  test('ended by draws goes to the most wins, and a win starts the count again', () => {
    const { session } = seated(matchOf('tictactoe', PEOPLE, { wins: 5 }));
    for (const moves of [...Array(9).fill(DRAWN), STARTER_WINS, ...Array(10).fill(DRAWN)]) {
      expect(session.state.phase).not.toBe('match-over');
      session.playAgain();
      playAll(session, moves);
    }
    expect(matchEndText(session.state.match)).toBe('Bob wins the match after 10 draws running');
  });

  test('with three seats, one who resigns loses and the others draw', () => {
    const match = matchOf('mnk:size=5,players=3', ['human', 'human', 'human'], { moves: 'a1' });
    const { session } = seated(match);
    session.resign();
    expect(endingText(session.state.round)).toBe('Bob resigned, and the others draw.');
    session.playAgain();
    expect(namesOf(session)).toEqual(['Bob', 'Cy', 'Ada']);
  });

  test('a draw can be agreed only when nobody can win', () => {
    const { session } = seated(matchOf('tictactoe', PEOPLE, { moves: 'b2 a3 a1 c3 b3 b1' }));
    expect(session.agreeDraw()).toBe(false);
    playAll(session, 'a2 c2');
    expect(session.agreeDraw()).toBe(true);
    expect(session.state.round).toMatchObject({ result: 'draw', termination: 'agreement' });
  });

  test('repeats from its seed, also across a resume', async () => {
    const finish = async (match) => {
      const session = new Session(match, { thinker: directThinker, speed: 'instant' });
      return (await until(session, ({ phase }) => phase !== 'playing')).position.moves;
    };
    const bots = (options) => matchOf('ultimate', ['random', 'simple'], options);
    const whole = await finish(bots());
    const [resumed] = readMatches(writeMatch(bots({ moves: whole.slice(0, 9) }))).value;
    expect(await finish(resumed)).toEqual(whole);
    expect(await finish(bots({ seed: 2 }))).not.toEqual(whole);
  });
});

describe('watching bots', () => {
  test('step plays one move, and undo pauses', async () => {
    const { session, thinker } = seated(matchOf('tictactoe', ['easy', 'easy']), { paused: true });
    expect(thinker.requests).toEqual([]);
    session.step();
    await thinker.reply('b2');
    expect([movesOf(session), thinker.requests.length]).toEqual(['b2', 1]);
    session.resume();
    await thinker.reply('a1');
    session.undo();
    expect(session.state).toMatchObject({ paused: true, thinking: false });
    expect(movesOf(session)).toBe('b2');
  });

  test('moves come at the chosen speed', async () => {
    vi.useFakeTimers();
    const thinker = { run: async (_, { position }) => position.legalMoves[0] };
    const session = new Session(matchOf('gomoku', ['easy', 'easy']), { thinker, speed: 'slow' });
    await vi.advanceTimersByTimeAsync(2999);
    expect(session.state.position.moves).toHaveLength(1);
    session.setSpeed('fast');
    await vi.advanceTimersByTimeAsync(301);
    expect(session.state.position.moves).toHaveLength(4);
  });
});

describe('a bot that fails', () => {
  test('pauses the game, and is asked again on resume', async () => {
    const { session, thinker } = seated(matchOf('tictactoe', ['hard', 'human']));
    thinker.requests[0].reject(new Error('out of memory'));
    await settle();
    expect(session.state.failure).toBe('Ada could not move: out of memory');
    session.resume();
    await thinker.reply('b2');
    expect([movesOf(session), session.state.failure]).toEqual(['b2', null]);
  });

  test('forfeits if it is an outside program', async () => {
    const outside = { isOutside: (spec) => spec.startsWith('ugi:'), chooseMove: async () => 'b2' };
    const match = matchOf('tictactoe', ['human', 'ugi:./Bot'], { ...outside, moves: 'b2' });
    const { session } = seated(match, { outside });
    await settle();
    expect(session.state.round.result).toBe(1);
    expect(endingText(session.state.round)).toBe('Bob forfeited (b2 is taken).');
  });
});
