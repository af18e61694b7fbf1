import { cpSync, existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { inarow, scratchFolder, start } from './command.js';
import { call, LINK, serve } from './online.js';
import { click, KEYS, open, PEOPLE } from './screen.js';

const EXAMPLES = new URL('../../../examples/games/', import.meta.url);
const NIM = readFileSync(new URL('nim.js', EXAMPLES), 'utf8');

/** A folder with the example games and these files, and nothing installed. */
function folderWith(files = {}) {
  const home = scratchFolder();
  cpSync(EXAMPLES, home, { recursive: true });
  for (const [name, text] of Object.entries(files)) writeFileSync(join(home, name), text);
  return home;
}

const runIn = (home, line, input = '') => inarow(line.split(' '), { home, input });
const lineOf = (text) => NIM.split('\n').findIndex((line) => line.includes(text)) + 1;

test('a file names a game, with its options and its own imports, even under CommonJS', async () => {
  const home = folderWith({
    'package.json': '{ "type": "commonjs" }',
    'game.js': "export { default } from './nim.js';",
  });
  expect(await runIn(home, 'perft --game module:game.js:heaps=2 --depth 1')).toEqual({
    status: 0,
    stdout: `${3 + 4}\n`,
    stderr: '',
  });
});

test.each(['module:nim.js', 'gomoku'])(
  '%s in the place of a file points to --game',
  async (game) => {
    expect(await runIn(folderWith(), `perft ${game} --depth 1`)).toMatchObject({
      status: 2,
      stderr: `inarow: there is no file ${game}; name a game with --game\n`,
    });
  },
);

test('bots play it, and its record is read only with --game', async () => {
  const home = folderWith();
  await runIn(home, 'play module:nim.js -p easy -p easy --moves a3,b4 --save nim.inarow');
  const [shown, reviewed, unread] = await Promise.all([
    runIn(home, 'show nim.inarow --json --game module:nim.js'),
    runIn(home, 'review nim.inarow --nodes 200 --game module:nim.js'),
    runIn(home, 'show nim.inarow'),
  ]);
  expect(JSON.parse(shown.stdout)).toMatchObject({ game: 'nim:heaps=3', status: 'won' });
  expect(reviewed.stdout).toMatch(/^Nim: take the last stone\.[^]*b4\?\? +blunder/);
  expect(unread).toMatchObject({ status: 2, stderr: expect.stringMatching(/"nim".*module:FILE/) });
});

test('the threads and the module players of an arena have it, and so has an engine', async () => {
  const home = folderWith({
    'bot.mjs': 'export default { chooseMove: ({ position }) => position.legalMoves[0] };',
  });
  const [arena, engine] = await Promise.all([
    runIn(home, 'arena module:nim.js -p module:bot.mjs -p random --games 2 --margin 60000 --json'),
    runIn(
      home,
      'engine module:nim.js -p hard',
      'ugi\nposition startpos moves a3 b4\ngo nodes 999\n',
    ),
  ]);
  expect(JSON.parse(arena.stdout).players).toMatchObject([{ forfeits: 0 }, { forfeits: 0 }]);
  expect(engine.stdout).toContain('bestmove c5');
});

test.each([
  ['a syntax error', NIM.replace('seats: 2', 'seats: : 2'), `:${lineOf('seats:')}: SyntaxError`],
  ['an error as it loads', '\nnothing();', ':2: ReferenceError: nothing is not defined'],
  [
    'an error in a rule',
    NIM.replace('state.turn = 3', 'state.no.turn = 3'),
    new RegExp(`:${lineOf('state.turn = 3')}: TypeError: .* \\(at the start\\)`),
  ],
  ['a broken rule', NIM.replace('[...heaps]', 'heaps'), ': nim:heaps=3: copy() must share nothing'],
  ['a missing file', "\nimport './none.js';", ':2: there is no file ./none.js'],
  ['a wrong import', "\nimport { defineGaem } from '@inarow/engine';", ':2: SyntaxError'],
  ['no game', 'export default {};', ': its default export must be what defineGame returns'],
  ['a built-in name', NIM.replace("'nim'", "'gomoku'"), ': the name gomoku belongs to a built-in'],
  ['five seats', NIM.replace('seats: 2', 'seats: 5'), ': nim must have 2 to 4 seats, not 5'],
])('a file with %s is refused, under a name that is safe to print', async (_, text, problem) => {
  const name = process.platform === 'win32' ? 'game.js' : '\x1b[2Jgame.js';
  const { status, stderr } = await runIn(
    folderWith({ [name]: text }),
    `show --game module:${name}`,
  );
  expect(status).toBe(2);
  expect(stderr).toMatch(/^inarow: [^\p{Cc}]*game\.js:[^\p{Cc}]*\n$/u);
  expect(stderr).toMatch(problem);
});

test('an error that the first random games miss still has its file and line, in any thread', async () => {
  const inThreads = NIM.replace('state.turn = 3', 'if (!isMainThread) state.no.turn = 1; $&');
  const home = folderWith({
    'late.js': `import { isMainThread } from 'node:worker_threads'; ${inThreads}`,
  });
  const { stderr } = await runIn(
    home,
    'arena module:late.js -p easy -p easy --opening-moves 0 --games 2',
  );
  expect(stderr).toContain(`late.js:${lineOf('state.turn = 3')}: TypeError`);
});

test('no record, link, engine option or client has a file loaded', async () => {
  const home = folderWith({
    'trap.js': `import { writeFileSync } from 'node:fs';
      writeFileSync(new URL('sprung', import.meta.url), '');
      export { default } from './nim.js';`,
    'trap.inarow': '[Game "module:trap.js"]\n',
  });
  const [{ address }, ...refused] = await Promise.all([
    serve({ home }),
    runIn(home, 'show trap.inarow'),
    runIn(home, 'play --resume trap.inarow'),
    runIn(home, 'show #game=module:trap.js'),
  ]);
  for (const { stderr } of refused) expect(stderr).toContain('unknown game "module"');
  await runIn(home, 'engine', 'ugi\nsetoption name Game value module:trap.js\nisready\n');
  const { token } = await call(address, 'players', { body: { name: 'Eve' } });
  const answer = await fetch(`${address}api/v1/matches`, {
    method: 'POST',
    headers: { 'content-type': 'application/json', authorization: `Bearer ${token}` },
    body: JSON.stringify({ game: 'module:trap.js' }),
  });
  expect(answer.status).toBe(400);
  expect(existsSync(join(home, 'sprung'))).toBe(false);

  expect((await runIn(home, 'web --no-browser --port 0 module:trap.js')).stderr).toContain(
    'trap.js:1: a browser cannot import node:fs',
  );
  expect(existsSync(join(home, 'sprung'))).toBe(true);
});

test('a saved match waits, untouched, for its game', async () => {
  const home = folderWith();
  const stored = () =>
    readdirSync(join(home, 'matches')).map((name) => [
      name,
      readFileSync(join(home, 'matches', name), 'utf8'),
    ]);
  await runIn(home, `play module:nim.js ${PEOPLE}`, 'a3\nb4\n');
  const before = stored();
  expect((await runIn(home, 'play --resume')).stderr).toMatch(/"nim" is kept.*--game module:FILE/);
  expect(stored()).toEqual(before);
  const resumed = await runIn(home, 'play --resume --game module:nim.js', 'c5\n');
  expect(resumed.stdout).toContain('Ada wins');
});

test('each command that is suggested has the game that it needs', async () => {
  const home = folderWith({ 'my nim.js': NIM });
  const begun = await inarow(['play', 'module:my nim.js', ...PEOPLE.split(' ')], { home });
  expect(begun.stdout).toContain("inarow play --resume --game 'module:my nim.js'\n");

  await runIn(home, `play module:nim.js ${PEOPLE}`, 'a3\nc1\nb3\nc3\nb1\nc1\n');
  expect((await runIn(home, 'progress --game module:nim.js')).stdout).toContain(
    'inarow puzzle --drill --game module:nim.js\n',
  );
  expect((await runIn(home, 'puzzle --drill --game module:nim.js')).stdout).toContain('Nim');
  expect((await runIn(home, 'progress')).stdout).toContain('No practice is due');
  const puzzle = await runIn(home, 'puzzle --game module:nim.js --seed 1 --json');
  expect(JSON.parse(puzzle.stdout).game).toBe('nim:heaps=3');
});

test('an online match needs the file at each end, and outlives a server without it', async () => {
  const home = folderWith();
  const flags = ['module:nim.js'];
  const server = await serve({ home, flags });
  const line = ['invite', 'module:nim.js', '--server', server.address, '-p', 'me', '-p', 'easy'];
  const inviter = start(line, { home });
  inviter.child.stdin.end();
  const [link] = await inviter.prints(LINK);
  expect((await inviter.finished).stdout).toContain(`join '${link}' --game module:nim.js\n`);
  expect(await inarow(['watch', link])).toMatchObject({
    status: 2,
    stderr: expect.stringMatching(/"nim".*--game module:FILE/),
  });

  await server.stop();
  const without = await serve(server);
  const joinLine = `join ${link} --game module:nim.js`;
  expect((await runIn(home, joinLine)).stderr).toContain('started without the game');
  expect((await inarow(line, { home })).stderr).toContain('the server does not have the game nim');
  await without.stop();
  await serve({ ...server, flags });
  expect((await runIn(home, joinLine, 'a3\nresign\n')).stdout).toMatch(/plays a3[^]*resigned/);
});

const openGame = (name) => {
  const home = folderWith();
  return open(`play module:${join(home, name)} ${PEOPLE}`, { home });
};

test('the cursor of Connect Four moves along the columns, and a click anywhere drops a disc', async () => {
  const terminal = await openGame('connect-four.js');
  await terminal.press(KEYS.enter, 'Ada plays d');
  await terminal.press(KEYS.right, 'move e');
  await terminal.press(KEYS.enter, 'Bob plays e');
  await click(terminal, '·', 'Ada plays a');
  expect(terminal.text).toMatch(/1 +\(X\)│ +· │ +· │ +X │ +O │/);
});

test('the cursor stops on each move of a square, and stays where it played', async () => {
  const terminal = await openGame('order-and-chaos.js');
  await terminal.press('a1x', 'move a1x');
  await terminal.press(KEYS.enter, 'square a1');
  await terminal.press(KEYS.right, 'move b1x');
  await terminal.press(KEYS.right, 'move b1o');
  await terminal.press(KEYS.enter, 'Bob plays b1o');
  await terminal.press('X', '› X▏');
});

test('a game with no board lists its moves', async () => {
  const terminal = await openGame('nim.js');
  await click(terminal, '[a3]', 'Ada plays a3');
  expect(terminal.text).toMatch(/c: o o o o o[^]*\[b1\] +\[b2\]/);
  expect(terminal.text).not.toContain('[a1]');
});
