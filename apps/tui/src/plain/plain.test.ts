import { readRecords } from '@inarow/engine';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { inarow, scratchFolder, start } from '../../test/command.js';

const PEOPLE = '-p human -p human --name Ada --name Bob';

/** Plays with lines as the input, and gives the records of `--save` too. */
async function play(flags, ...lines) {
  const home = scratchFolder();
  const args = ['play', ...flags.split(' '), '--save', 'out.inarow'];
  const ran = await inarow(args, { home, input: lines.join('\n') });
  expect(ran).toMatchObject({ status: 0, stderr: '' });
  const records = readRecords(readFileSync(join(home, 'out.inarow'))).value;
  return { stdout: ran.stdout, records, moves: records.at(-1).position.moves };
}

test('a game is told in words, and a refused line gets its reason and a new prompt', async () => {
  const { stdout } = await play(
    `${PEOPLE} --moves a1,a2 --marker 🐙`,
    'a1',
    'zz',
    '8',
    '',
    'B2',
    'c1',
  );
  expect(stdout).toMatchInlineSnapshot(`
    "Tic-tac-toe: 3 in a row.
    Ada (🐙, human) against Bob (X, human).
    Moves so far: a1 a2

    3 .  .  .
    2 X  .  .
    1 🐙 .  .
      a  b  c
    Ada (🐙) to move. Legal moves: a3 b3 c3 b2 c2 b1 c1.
    a1 is taken
    Ada (🐙) to move. Legal moves: a3 b3 c3 b2 c2 b1 c1.
    "zz" is not a square; use a1 to c3, or 1 to 9
    Ada (🐙) to move. Legal moves: a3 b3 c3 b2 c2 b1 c1.
    Ada plays b1.

    3 .  .  .
    2 X  .  .
    1 🐙 🐙 .
      a  b  c
    Bob (X) to move. Legal moves: a3 b3 c3 b2 c2 c1.
    Bob (X) to move. Legal moves: a3 b3 c3 b2 c2 c1.
    Bob plays b2.

    3 .  .  .
    2 X  X  .
    1 🐙 🐙 .
      a  b  c
    Ada (🐙) to move. Legal moves: a3 b3 c3 c2 c1.
    Ada plays c1.

    3 .  .  .
    2 X  X  .
    1 🐙 🐙 🐙
      a  b  c
    Ada wins. Three in a row from a1 to c1.
    "
  `);
});

test('help, board, undo, redo and quit work, and nothing is read after quit', async () => {
  const { stdout, moves } = await play(
    PEOPLE,
    ...'undo b2 a1 undo board help redo quit c3'.split(' '),
  );
  expect(stdout).toContain('there is nothing to undo');
  expect(stdout).toContain('Taken back. The last move is now b2.');
  expect(stdout).toMatch(/^ {2}resign +give up/m);
  expect(moves).toEqual(['b2', 'a1']);
});

test('hint gives the idea and then the move, and the record says that it was taken', async () => {
  const { stdout, records } = await play(`${PEOPLE} --moves b2,a2,a3`, 'hint', 'hint');
  const [, idea, advice] = stdout.split(/^Bob \(O\) to move.*\n/m);
  expect(idea).toMatch(/\w/);
  expect(idea).not.toContain('Play c1');
  expect(advice).toContain('Play c1');
  expect(records[0].tags.Assisted).toBe('hint');
});

test('with three seats, one who resigns loses and the others draw', async () => {
  const { stdout, records } = await play(`--mode 3 ${PEOPLE} --wins 1`, 'c3', 'resign', 'quit');
  expect(stdout).toContain('Bob resigned, and the others draw.');
  expect(records[0]).toMatchObject({ result: 'draw', termination: 'resignation' });
});

test('legal moves are listed only when there are 16 or fewer', async () => {
  const { stdout, moves } = await play(`ultimate ${PEOPLE}`, '4 0', '8');
  expect(stdout).toContain('Ada (X) to move in any open board.\n');
  expect(stdout).toContain('Bob (O) to move in the top-left board. Legal moves: a9 b9 c9 a8');
  expect(moves).toEqual(['d6', 'c7']);
});

test('the prompt does not give away a Quarto that can be called', async () => {
  const moves = 'TWCH,a3,TBQD,b3,TWQD,c3,TBCH';
  const { stdout } = await play(`quarto:call=manual ${PEOPLE} --moves ${moves}`, 'd3', 'quarto');
  expect(stdout).not.toMatch(/Legal moves:[^.]*quarto/);
  expect(stdout).toContain('Ada wins. Quarto! Four tall pieces in row 3.');
});

test.each(['tictactoe', 'ultimate', 'quarto', 'mnk:size=6x5,k=4,players=3 -p random'])(
  'bots play %s to its end with no input, and alike from the same seed',
  async (game) => {
    const run = () => play(`${game} -p simple -p random --seed 5`);
    const [first, second] = await Promise.all([run(), run()]);
    expect(first.records).toHaveLength(1);
    expect(first.records[0].position.outcome).not.toBeNull();
    expect(second.stdout).toBe(first.stdout);
  },
);

test('the starter rotates through a match, and players keep their markers', async () => {
  const round = ['a1', 'a2', 'b1', 'b2', 'c1'];
  const { stdout, records } = await play(`${PEOPLE} --wins 2`, ...round, ...round, ...round);
  expect(records.map(({ tags }) => tags.Player1 + tags.Marker1)).toEqual(['AdaX', 'BobO', 'AdaX']);
  expect(stdout).toMatch(/Score: Ada: 2, Bob: 1\.\nAda wins the match\.\n$/);
});

test('ten draws in a row end a match', async () => {
  const { stdout, records } = await play('mnk:size=4x3,k=4 -p simple -p simple --wins 1 --seed 1');
  expect(records.map(({ result }) => result)).toEqual(Array(10).fill('draw'));
  expect(stdout).toContain('The match is tied after 10 draws in a row.');
});

test('a mode fills the seats that -p leaves, and is played to 5 wins', async () => {
  const { records } = await play('--mode 6');
  expect(records[0].position.game.spec).toBe('mnk:size=9x9,k=5,players=3');
  expect(records[0].tags).toMatchObject({ Bot3: 'medium', Wins: '5', Marker3: 'V' });
  expect(records[0].tags).not.toHaveProperty('Bot2');
});

test('--empty sets Quarto up in the record, and --debug prints a tree before each turn', async () => {
  const { stdout, records } = await play('quarto --empty 3 -p simple -p simple --seed 1 --debug');
  expect(records[0].tags.SetupMoves).toBe(String(2 * 13 + 1));
  expect(stdout).toMatch(/^Moves so far: .*\n(ROOT:<\d+,\d+,C.* (1|0|-1)\n)+\w+ places /m);
});

test('with no terminal, inarow by itself plays the default game', async () => {
  const { status, stdout } = await inarow([]);
  expect(status).toBe(0);
  expect(stdout).toMatch(
    /^Tic-tac-toe: 3 in a row\.\nPlayer 1 \(X, human\) against \w+ \(O, medium\)/,
  );
});

test('it ends with the game, though its input stays open', async () => {
  const { child, finished } = start(['play', ...PEOPLE.split(' '), '--moves', 'a1 a2 b1 b2']);
  child.stdin.write('c1\r\n');
  expect((await finished).stdout).toContain('Ada wins.');
});

test('a swap opening is told step by step, and undo stops at the choice', async () => {
  const lines = [
    'f8',
    'g7',
    'g8',
    'h8',
    'w',
    'a1',
    'undo',
    'undo',
    'b',
    'f9',
    'h7',
    'i6',
    'h6',
    'j9',
  ];
  const { stdout, moves } = await play(`renju:opening=swap ${PEOPLE}`, ...lines, 'h8');
  expect(moves.join(' ')).toBe('f8 g7 g8 black f9 h7 i6 h6 j9');
  for (const told of [
    'Ada (X) to place a white stone.',
    'Bob (O) to choose a colour. Legal moves: black white.\na colour has to be chosen first',
    'The last move is now the choice of White.',
    'Bob takes Black.',
    ' 8 . . . . . O O # . .',
    'Bob (O) to move as Black.\nh8 is forbidden for Black: it makes a double three',
  ]) {
    expect(stdout).toContain(told);
  }
});
