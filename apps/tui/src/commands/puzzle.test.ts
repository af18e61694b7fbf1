import { expect, test } from 'vitest';
import { inarow, jsonLines, scratchFolder } from '../../test/command.js';

const EASY = ['puzzle', 'tictactoe', '--seed=1', '--turns=1', '--count=1'];

test('--json prints puzzles that a seed repeats, and that analysis confirms', async () => {
  const run = () => inarow(['puzzle', 'mnk:size=4,k=3', '--count=3', '--seed=7', '--json']);
  const [first, second] = await Promise.all([run(), run()]);
  expect(first).toEqual({ ...second, status: 0, stderr: '' });
  const puzzles = jsonLines(first.stdout);
  const input = puzzles.map(({ game, moves }) => `[Game "${game}"] ${moves.join(' ')}`).join('\n');
  const analyses = jsonLines(
    (await inarow(['analyse', '-', '--json', '--nodes=9000000'], { input })).stdout,
  );
  expect(analyses).toHaveLength(3);
  for (const [at, { winIn, moves }] of analyses.entries()) {
    const fastest = moves.filter((rated) => rated.winIn === winIn).map(({ move }) => move);
    expect([winIn, fastest.sort()]).toEqual([puzzles[at].turns, puzzles[at].solutions.sort()]);
  }
});

test('a puzzle is solved in plain lines, and the streak is kept between runs', async () => {
  const home = scratchFolder();
  const [{ solutions }] = jsonLines((await inarow([...EASY, '--json'])).stdout);
  await inarow(EASY, { home, input: `${solutions[0]}\n` });
  const { status, stdout } = await inarow(EASY, { home, input: `z9\nhelp\n${solutions[0]}` });
  expect(status).toBe(0);
  expect(stdout).toMatch(
    /win in 1 turn[^]*Z9 is off[^]*solution +give up[^]*Solved![^]*Streak: 2\n$/,
  );
});

test('a defence is chosen by its motif, and solving it gives a rating', async () => {
  const args = ['puzzle', 'tictactoe', '--motif=defence', '--rating=900', '--seed=1', '--count=1'];
  const [{ motif, rating, solutions }] = jsonLines((await inarow([...args, '--json'])).stdout);
  expect([motif, solutions.length]).toEqual(['defence', 1]);
  const { stdout } = await inarow(args, { input: `${solutions[0]}\n` });
  expect(stdout).toContain(`Your rating: none yet. Difficulty: ${rating}. Motif: Defences`);
  expect(stdout).toMatch(/and hold[^]*Solved! \w\d holds[^]*Your rating: \d+ \(\+\d+\)/);
});

test('a wrong move is refuted and taken back, and the solution can be asked for', async () => {
  const [{ moves, solutions }] = jsonLines((await inarow([...EASY, '--json'])).stdout);
  const wrong = 'a1 a2 a3 b1 b2 b3 c1 c2 c3'
    .split(' ')
    .find((move) => ![...moves, ...solutions].includes(move));
  const { stdout } = await inarow(EASY, { input: `${wrong}\nsolution\n` });
  expect(stdout).toMatch(new RegExp(`Not that one\\. ${wrong} .*\\nThe refutation: ${wrong} `));
  expect(stdout).toMatch(
    new RegExp(`The solution is (${solutions.join('|')})\\.\\n.*\\nStreak: 0`),
  );
});

test('the end of input ends the puzzles, and the daily one is announced', async () => {
  expect(await inarow(['puzzle', '--daily'])).toMatchObject({
    status: 0,
    stdout: expect.stringMatching(/^Daily puzzle for \d{4}-/),
  });
});

test('the drill sets a mistake from a game that was lost', async () => {
  const home = scratchFolder();
  await inarow(['play', '-p', 'human', '-p', 'human'], {
    home,
    input: 'b2 a2 a3 c1 c3 b3 a1'.replaceAll(' ', '\n'),
  });
  const { stdout } = await inarow(['puzzle', '--drill'], { home, input: 'a1\n' });
  expect(stdout).toMatch(/O played a2 here[^]*a1 is a good move[^]*no mistake left/);
});

test.each([
  [['mnk:players=3'], 'two players'],
  [['chess'], 'chess'],
  [['quarto', '--motif=fork'], 'choose from safe-pieces, win, defence'],
  [['--motif=mate'], 'choose from win, defence, fork'],
  [['quarto', '--turns=6'], 'at most 5 turns'],
  [['--count=0'], 'whole number'],
  [['gomoku', '--daily'], 'its own game'],
  [['--drill', '--json'], 'cannot be used with'],
])('puzzle %j is refused', async (args, reason) => {
  expect(await inarow(['puzzle', ...args])).toEqual({
    status: 2,
    stdout: '',
    stderr: expect.stringContaining(reason),
  });
});
