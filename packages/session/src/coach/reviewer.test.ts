import { usualNodes } from '@inarow/ai/internal/coach';
import { expect, test } from 'vitest';
import {
  after,
  heldThinker,
  hosted,
  matchOf,
  PEOPLE,
  playAll,
  settle,
  until,
  windowOn,
} from '../../test/matches.js';
import { currentRound, isOpen } from '../index.js';
import { directThinker as thinker } from '../worker.js';
import { Reviewer, startDrill } from './index.js';
import { reportOf } from './report.js';

const LOST_BY_O = 'b2 a2 a3 c1 c3 b3 a1';
const THREE_BLUNDERS = 'b2 a2 c2 b3 c1 a3 c3';

const gameOf = (moves) => after(matchOf('tictactoe', PEOPLE), moves);
const played = (moves) => currentRound(gameOf(moves));

async function reviewed(round) {
  const reviewer = new Reviewer(round, { thinker, nodes: 100_000 });
  await until(reviewer, ({ phase }) => phase === 'ready');
  return reviewer;
}

const idle = (trainer) => until(trainer, ({ phase }) => !/loading|checking/.test(phase));

test('a game is called lost only on a proof, and as good as lost where each move tried is', async () => {
  const round = played(LOST_BY_O);
  const review = await thinker.run('review', { position: round.position, settings: {} });
  expect(reportOf(round, review).moves[3].text).toMatch(/: the game is already lost\.$/);
  const moves = review.moves.with(3, { ...review.moves[3], before: { value: null } });
  expect(reportOf(round, { ...review, moves }).moves[3].text).toMatch(/is as good as lost\.$/);
});

test('a deeper review is limited by nodes too', async () => {
  const held = heldThinker();
  const round = currentRound(after(matchOf('ultimate', PEOPLE), 'e5 d4'));
  const reviewer = new Reviewer(round, { thinker: held });
  await settle();
  const settings = { nodes: 50 };
  await held.reply(await thinker.run('review', { position: round.position, settings }));
  await until(reviewer, ({ phase }) => phase === 'ready');
  reviewer.deepen();
  await settle();
  const nodes = 4 * usualNodes(round.position.game, 2);
  expect(held.requests.at(-1).settings).toMatchObject({ time: undefined, nodes });
});

test('a review opens at a key moment, with the reason and a better move', async () => {
  const { state } = await reviewed(played(LOST_BY_O));
  expect(state).toMatchObject({ at: 2, length: 7, progress: 1, move: { sign: '??', number: 1 } });
  expect(state.text).toBe(`O's a2 is a blunder. Better was ${state.better}.`);
  expect(state.why).toMatch(/^a2 lets X force a fork/);
  expect(state.report.turningText).toBe("The turning point was move 1, O's a2.");
  expect(state.report.summary.map(({ text }) => text)).toEqual(['no mistakes', '1 blunder']);
  expect(state.report.graph.map(({ chances }) => chances[0])).toEqual([0.5, 0.5, 1, 1, 1, 1, 1, 1]);
});

test("a review's analysis begins at the position on show, and keeps the rest of the game", async () => {
  const reviewer = await reviewed(played(LOST_BY_O));
  const { better } = reviewer.state;
  reviewer.showLine('better');
  const explorer = reviewer.analyse();
  expect(explorer.state.position.moves).toEqual(['b2', better]);
  explorer.variation();
  explorer.toEnd();
  expect(explorer.state.position.moves.join(' ')).toBe(LOST_BY_O);
  explorer.reset();
  expect(explorer.state.position.moves).toEqual(['b2', better]);
  explorer.close();
});

test('the refutation is stepped through to its end, and then the game is back', async () => {
  const reviewer = await reviewed(played(LOST_BY_O));
  reviewer.showLine('refutation');
  expect(reviewer.state.position.moves).toEqual(['b2', 'a2', reviewer.state.move.refutation[0]]);
  reviewer.step(99);
  expect(reviewer.state.round.result).toBe(1);
  reviewer.showLine('better');
  expect(reviewer.state.position.moves).toEqual(['b2', reviewer.state.move.better]);
  reviewer.showLine(null);
  reviewer.step(1);
  expect(reviewer.state.position.moves).toEqual(['b2', 'a2', 'a3']);
  expect(reviewer.showLine('refutation')).toBe(false);
});

test('the mistakes are visited in turn, both ways', async () => {
  const reviewer = await reviewed(played(THREE_BLUNDERS));
  const visit = (direction) => reviewer.toMistake(direction) && reviewer.state.move.move;
  expect([1, 1, -1, -1].map(visit)).toEqual(['b3', 'a2', 'b3', 'c2']);
});

test('a review shows its progress, does not move a user who is browsing, and can fail', async () => {
  const round = played(LOST_BY_O);
  const held = heldThinker();
  const reviewer = new Reviewer(round, { thinker: held });
  held.requests[0].onProgress(0.4);
  reviewer.goTo(5);
  expect(reviewer.state).toMatchObject({ phase: 'running', progress: 0.4 });
  expect(isOpen(reviewer.state.offers, 'again')).toBe(false);
  await held.reply(await thinker.run('review', { position: round.position, settings: {} }));
  expect(reviewer.state).toMatchObject({ phase: 'ready', at: 5 });

  const broken = new Reviewer(round, { thinker: held });
  held.requests[1].reject(new Error('the worker died'));
  await settle();
  expect(broken.state).toMatchObject({ phase: 'failed', text: 'No review: the worker died' });
});

test('moves that only set the board up are not judged', async () => {
  const [round] = matchOf('quarto', ['human', 'human'], { empty: 4 }).rounds;
  const reviewer = await reviewed(round);
  expect(reviewer.state.report.graph.map(({ at }) => at)).toEqual([round.position.moves.length]);
  expect([reviewer.state.text, reviewer.tryAgain()]).toEqual([
    'This move only set the board up.',
    null,
  ]);
});

test('"try again" puts the user back before each mistake until a good move is found', async () => {
  const reviewer = await reviewed(played(THREE_BLUNDERS));
  reviewer.goTo(2);
  const trainer = reviewer.tryAgain();
  expect(await idle(trainer)).toMatchObject({
    prompt: 'O played a2 here. Find a better move.',
    standing: 'Mistake 1 of 3',
  });
  trainer.play('b1');
  expect(trainer.play('a1').ok).toBe(false);
  const wrong = await idle(trainer);
  expect([wrong.phase, wrong.position.moves.length, wrong.acceptsMove]).toEqual([
    'wrong',
    3,
    false,
  ]);
  trainer.retry();
  expect(trainer.state.position.moves).toEqual(['b2']);
  for (const [at, move] of ['c1', 'a1', 'a1'].entries()) {
    trainer.play(move);
    expect((await idle(trainer)).phase).toBe('solved');
    expect(trainer.next()).toBe(at < 2);
    await idle(trainer);
  }
  expect(trainer.state.text).toMatch(/That was the last one/);
});

test('after a resignation, "try again" leaves out the mistakes of the computer', async () => {
  const match = after(matchOf('tictactoe', ['human', 'easy']), 'b2 a2 resign');
  const reviewer = await reviewed(currentRound(match));
  expect(reviewer.state.report.moments).toMatchObject([{ move: 'a2' }]);
  expect(reviewer.tryAgain()).toBeNull();
});

test("the drill sets the loser's mistakes, until they are put right at the first try", async () => {
  const { store } = windowOn();
  const drill = () => startDrill({ thinker, store, nodes: 100_000 });
  await store.add(gameOf('b2 a2'));
  expect((await idle(drill())).phase).toBe('finished');

  await store.add(gameOf(LOST_BY_O));
  for (const tries of [['a2', 'a1'], ['a1']]) {
    const trainer = drill();
    expect((await idle(trainer)).position.moves).toEqual(['b2']);
    for (const move of tries) {
      trainer.retry();
      trainer.play(move);
      await idle(trainer);
    }
    expect(trainer.state.standing).toBe('1 mistake put right');
    trainer.next();
    expect((await idle(trainer)).phase).toBe('finished');
  }
  expect((await idle(drill())).phase).toBe('finished');
});

test('the drill does not call skipped mistakes done, and sets a game that was lost anew', async () => {
  const { store } = windowOn();
  const drill = () => startDrill({ thinker, store, nodes: 100_000 });
  const { host } = await hosted(gameOf(LOST_BY_O), { store });

  const skipping = drill();
  await idle(skipping);
  skipping.next();
  expect((await idle(skipping)).text).toMatch(/1 mistake was skipped .* will come back/);

  const mending = drill();
  await idle(mending);
  mending.play('a1');
  await idle(mending);
  expect((await idle(drill())).text).toMatch(/^There is no mistake left/);

  await playAll(host, 'undo restart b2 a1 c3 b1 c1 a3 c2');
  expect((await idle(drill())).prompt).toBe('O played b1 here. Find a better move.');
});
