import { readOwnRecords } from '@inarow/engine/internal';
import { expect, test } from 'vitest';
import { inarow, jsonLines } from '../../test/command.js';

const LOST = 'b2 a2 a3 c1 c3 b3 a1';
const AMPLE = ['--nodes', '100000'];

test('--json judges each move, on one line for each record', async () => {
  const input = `[Game "tictactoe"] ${LOST}\n[Game "quarto"]\n[Game "mnk:players=3"] b2 a1 a2`;
  const { status, stdout, stderr } = await inarow(['review', '-', '--json', ...AMPLE], { input });
  const [lost, unplayed, three] = jsonLines(stdout);
  expect([status, stderr, unplayed.moves]).toEqual([0, '', []]);
  expect(lost.moves.map(({ move }) => move).join(' ')).toBe(LOST);
  expect(lost.moves[0]).toMatchObject({ seat: 1, label: 'best', better: null, why: null });
  expect(lost.moves[1]).toMatchObject({
    seat: 2,
    label: 'blunder',
    better: expect.stringMatching(/[ac][13]/),
    why: expect.stringMatching(/fork/),
  });
  expect([lost.turningPoint, lost.chances.length]).toEqual([1, 8]);
  expect([lost.moments, lost.accuracy, unplayed.accuracy]).toEqual([[1], [100, 3], [null, null]]);
  expect(lost.moves[1].motif).toBe('fork');
  expect(lost.moves[1].highlights[0]).toMatchObject({ move: lost.moves[1].better, role: 'safe' });
  expect(lost.moves.filter((move) => move.alreadyLost).map(({ index }) => index)).toEqual([3, 5]);
  expect(three.moves.map(({ seat }) => seat)).toEqual([1, 2, 3]);
});

test('--json judges the set-up moves too, and the text passes over them', async () => {
  const input = `[Game "tictactoe"][SetupMoves "2"] ${LOST}`;
  const [{ moves }] = jsonLines((await inarow(['review', '-', '--json'], { input })).stdout);
  expect(moves.map(({ move }) => move).join(' ')).toBe(LOST);
  expect((await inarow(['review', '-'], { input })).stdout).not.toContain('a2??');
});

test("the text has the graph, the reason and each player's count", async () => {
  const input = `[Game "tictactoe"][Player1 "Ada"][Player2 "Hal"] ${LOST}`;
  const { stdout } = await inarow(['review', '-', ...AMPLE], { input });
  expect(stdout).toMatch(
    / {2}1\. {2}O {2}a2\?\? {2}blunder +\[#{20}\] {2}100% +0%\n +a2 lets X force a fork/,
  );
  expect(stdout).toMatch(
    /\nAccuracy: X 100%, O 3%\.\n\nKey moments:\n {2}1\. {2}O {2}a2\?\?\n +a2 lets/,
  );
  expect(stdout.match(/.*\n +The game is already lost/g)).toEqual([expect.stringContaining('c1')]);
  expect(stdout).toMatch(/Better: [ac][13].*\n +Refutation: a2 /);
  expect(stdout).toContain(
    "The turning point was move 1, O's a2.\nAda (X): no mistakes.\nHal (O): 1 blunder.",
  );
});

test('control characters in a name never reach the terminal', async () => {
  const input = '[Game "quarto"][Player1 "A\x1b[2Jda"] TBQD';
  const { stdout, stderr } = await inarow(['review', '-', '--nodes=10'], { input });
  expect(stdout + stderr).toMatch(/da|line 1/);
  expect(stdout + stderr).not.toContain('\x1b');
});

test.each([
  [[], 'which game?'],
  [['--game=tictactoe', '--moves=b2 b2'], 'taken'],
  [['--game=tictactoe', '--time=5', '--nodes=5'], 'cannot be used with'],
  [['--game=tictactoe', '--nodes=0'], 'whole number'],
])('review %j is refused', async (args, reason) => {
  expect(await inarow(['review', ...args])).toEqual({
    status: 2,
    stdout: '',
    stderr: expect.stringContaining(reason),
  });
});

test('--threads changes nothing in a review by nodes, and the command still ends', async () => {
  const input = '[Game "ultimate:won=closed"] e5 d4 b2 e4 e2 e6 e8 d5 b5 f5 h5 f4';
  const by = (threads) =>
    inarow(['review', '-', '--json', '--nodes', '20000', '--threads', threads], { input });
  const [one, three, none] = await Promise.all(['1', '3', '0'].map(by));
  expect(jsonLines(one.stdout)[0].moves).toHaveLength(12);
  expect(three).toEqual(one);
  expect(none.stderr).toContain('from 1 to 64');
});

test('--to inarow writes each game with its marks, reasons and better lines', async () => {
  const input = `[Game "tictactoe"][Event "Club night"] b2 {mine} a2 a3\n[Game "tictactoe"] b2 a1`;
  const { stdout } = await inarow(['review', '-', '--to', 'inarow', ...AMPLE], { input });
  const [lost, sound] = readOwnRecords(stdout).value;
  expect([lost.tags, lost.position.moves]).toEqual([{ Event: 'Club night' }, ['b2', 'a2', 'a3']]);
  expect(stdout).toMatch(
    /b2 \{mine\} a2\?\?\s\{O's a2 is a blunder[^}]*fork[^}]*\}\s\(1\.\.\. [ac][13]\)/,
  );
  expect([sound.tree, sound.comments]).toEqual([undefined, []]);
});
