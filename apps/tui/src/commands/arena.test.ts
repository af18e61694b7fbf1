import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { readRecords } from '@inarow/engine';
import { describe, expect, test } from 'vitest';
import {
  botSpec,
  brainSpec,
  eventually,
  processRegister,
} from '../../../../packages/arena/test/bots.js';
import { inarow, scratchFolder, start } from '../../test/command.js';

const PATIENT = ['--margin', '60000'];
const players = (...specs) => specs.flatMap((spec) => ['-p', spec]);
const recordsIn = (file) => readRecords(readFileSync(file)).value;

/** Runs a match to its end in a folder with the given files, and gives its JSON and its games. */
async function match(args, files = {}) {
  const home = scratchFolder();
  for (const [name, text] of Object.entries(files)) writeFileSync(join(home, name), text);
  const run = await inarow(['arena', ...args, '--json', '--save', 'games.inarow'], { home });
  expect(run.status, run.stderr).toBe(0);
  const records = recordsIn(join(home, 'games.inarow'));
  records.sort((a, b) => a.tags.GameNumber - b.tags.GameNumber);
  return { ...JSON.parse(run.stdout), stderr: run.stderr, records, home };
}

const movesOf = ({ records }) => records.map(({ position }) => position.moves.join(' '));

test('with nothing but a game and two players, it prints a table', async () => {
  const { status, stdout, stderr } = await inarow([
    'arena',
    'ultimate',
    ...players('simple', 'random'),
  ]);
  expect([status, stderr]).toEqual([0, '']);
  expect(stdout).toMatch(/^ultimate:won=open,tiebreak=none: 100 games, seed \d+\n\nPlayer +Won/);
  expect(stdout).toMatch(/\nsimple +\d+ +\d+ +\d+ +[\d.]+% .* to .*\nrandom /);
});

test('a round robin lists its players in order, and its records add up to its table', async () => {
  const result = await match(['tictactoe', ...players('hard', 'random', 'random'), '--games', '5']);
  expect(result.games).toBe(18);
  expect(result.players.map(({ name }) => name)).toEqual(['hard', 'random', 'random#2']);
  expect(result.players[0].losses).toBe(0);
  for (const { name, wins } of result.players) {
    const won = result.records.filter(({ tags, result }) => tags[`Player${result}`] === name);
    expect(won).toHaveLength(wins);
  }
});

test('the games depend on the seed, and not on the jobs', async () => {
  const bot = 'export default { chooseMove: ({ position }) => position.randomMove() };';
  const seats = players('mcts:nodes=30', 'module:bot.mjs', 'simple');
  const play = async (...more) =>
    movesOf(
      await match(['mnk:size=5,k=4,players=3', ...seats, '--games', '12', ...PATIENT, ...more], {
        'bot.mjs': bot,
      }),
    );
  const games = await play('--seed', '1');
  expect(new Set(games).size).toBe(12);
  expect(await play('--seed', '1', '--jobs', '3')).toEqual(games);
  expect(await play('--seed', '2')).not.toEqual(games);
});

test('each opening of a file is played from both seats', async () => {
  const args = ['tictactoe', ...players('random', 'simple'), '--games', '6', '--openings', 'book'];
  const { records } = await match(args, { book: 'b2 a1 *\nc1 c2 *\n' });
  expect(
    records.map(({ position, tags }) => `${position.moves.slice(0, 2)} ${tags.Player1}`),
  ).toEqual(
    ['b2,a1', 'c1,c2', 'b2,a1'].flatMap((opening) => [`${opening} random`, `${opening} simple`]),
  );
});

test('set-up openings are played from their diagrams, by a module too, and saved', async () => {
  const boards = ['oo./.../...,turn=2', '.../.../.xx,turn=1'];
  const book = boards.map((board) => `[Game "tictactoe"]\n[Board "${board}"]\n*\n`).join('\n');
  const wins = 'position.legalMoves.find((move) => position.play(move).outcome)';
  const files = { book, 'bot.mjs': `export default { chooseMove: ({ position }) => ${wins} };` };
  const args = [...players('simple', 'module:bot.mjs'), '--games', '4', '--openings', 'book'];
  const { records } = await match(['tictactoe', ...args], files);
  const [first, second] = [`${boards[0]} c3`, `${boards[1]} a1`];
  const games = records.map(({ position }) => `${position.setup} ${position.moves}`);
  expect(games).toEqual([first, first, second, second]);
});

test('a sequential test stops at its verdict, at the same game for any number of jobs', async () => {
  const test = (specs, jobs) =>
    match(['quarto', ...players(...specs), '--sprt', '0,50', '--seed', '1', '--jobs', jobs]);
  const [gain, again, loss] = [
    await test(['simple', 'random'], '1'),
    await test(['simple', 'random'], '3'),
    await test(['random', 'simple'], '1'),
  ];
  expect([gain.sprt.accepted, loss.sprt.accepted, gain.interrupted]).toEqual(['H1', 'H0', false]);
  expect(gain.games).toBeLessThan(200);
  expect(again.sprt).toEqual(gain.sprt);
  expect(again.records).toHaveLength(gain.games);
});

describe('under the rules of five in a row', () => {
  const FIRST = 'chooseMove: ({ position }) => position.legalMoves[0]';

  test('a swap2 game counts for the seat that won it, whichever colour that took', async () => {
    // Both take the first legal move, so Black is the first to make a column of five.
    const brain = brainSpec('plain', '0,0 1,0 2,0', 'SWAP');
    const game = 'mnk:size=6,k=5,rule=standard,opening=swap2';
    const result = await match(
      [game, ...players(brain, 'module:bot.mjs'), '--games', '2', ...PATIENT],
      { 'bot.mjs': `export default { ${FIRST} };` },
    );
    for (const [index, { position, result: winner, tags }] of result.records.entries()) {
      expect(position.moves.slice(0, 4)).toEqual(['a6', 'b6', 'c6', 'black']);
      expect([position.details.black, String(winner), tags.SetupMoves]).toEqual([2, '2', '0']);
      expect(tags.Player2).toBe(result.players[1 - index].name);
    }
    expect(result.players.map(({ wins, forfeits }) => [wins, forfeits])).toEqual([
      [1, 0],
      [1, 0],
    ]);
  });

  test('a move that is made for a brain is told of once, and marked in the record', async () => {
    const seats = [...players(brainSpec(), brainSpec()), '--name', 'A', '--name', 'B'];
    const flags = ['--opening-moves', '0', '--games', '2', '--jobs', '2', '--time', '10'];
    const { stderr, records } = await match([
      'mnk:size=9,k=5,opening=pro',
      ...[...seats, ...flags, ...PATIENT],
    ]);
    expect(stderr.match(/A cannot be told of the pro opening/g)).toHaveLength(1);
    for (const { comments } of records) {
      const marked = comments.filter(({ text }) => text.includes('played for the program'));
      expect(marked.map(({ after }) => after)).toEqual([1, 3]);
    }
  });

  test('a module is entered only for a game that it supports', async () => {
    const home = scratchFolder();
    const supports = 'supports: (game) => game.options.rule === undefined';
    writeFileSync(join(home, 'bot.mjs'), `export default { ${FIRST}, ${supports} };`);
    const flags = [...players('module:bot.mjs', 'random'), '--games', '2', ...PATIENT];
    const refused = await inarow(['arena', 'renju', ...flags], { home });
    expect(refused.status).toBe(2);
    expect(refused.stderr).toMatch(/does not support mnk:.*rule=renju/);
    expect((await inarow(['arena', 'gomoku', ...flags], { home })).status).toBe(0);
  });
});

test('games already in the file are kept, even with no line ending after them', async () => {
  const files = { 'games.inarow': '[Game "tictactoe"] [GameNumber "0"] b2' };
  const result = await match(['tictactoe', ...players('random', 'random'), '--games', '2'], files);
  expect(movesOf(result)).toEqual(['b2', expect.any(String), expect.any(String)]);
});

test.runIf(existsSync('/dev/full'))('a full disk gives one warning, and the results', async () => {
  const args = ['arena', 'tictactoe', ...players('random', 'random'), '--save', '/dev/full'];
  const { status, stdout, stderr } = await inarow([...args, '--json']);
  expect([status, JSON.parse(stdout).games]).toEqual([1, 100]);
  expect(stderr.match(/the disk is full/g)).toHaveLength(1);
});

test.each([
  [['-p', 'ugi:./no-such-bot'], 'cannot start ugi:./no-such-bot'],
  [['-p', 'module:broken.mjs'], 'broken.mjs:1: SyntaxError'],
  [['-p', 'module:empty.mjs'], 'chooseMove'],
  [['-p', 'module:\x1b[2J.mjs'], ': \ufffd[2J.mjs:2: SyntaxError'],
  [['-p', 'easy', '--clock', 'soon'], 'is not a clock'],
  [['-p', 'easy', '--resume'], 'name the file'],
  [['-p', 'easy', '--resume', 'a', '--save', 'b'], 'cannot name another'],
  [['-p', 'easy', '--resume', '.'], 'cannot resume from .'],
  [[], 'needs at least 2 players'],
  [['-p', 'easy', '--sprt', '5'], 'ELO0,ELO1'],
  [['-p', 'easy', '--openings', 'missing'], 'cannot take openings from missing'],
  [['-p', 'easy', '--save', '.'], 'it is a folder'],
  [['-p', 'easy', '--save', 'wide.inarow'], 'UTF-8'],
])('%j is refused before the first game', async (more, message) => {
  const home = scratchFolder();
  writeFileSync(join(home, 'broken.mjs'), 'export default {');
  writeFileSync(join(home, 'empty.mjs'), '');
  writeFileSync(join(home, '\x1b[2J.mjs'), '\n}');
  writeFileSync(join(home, 'wide.inarow'), '\ufeff[Game "mnk"]\n', 'utf16le');
  const run = await inarow(['arena', 'tictactoe', '-p', 'random', ...more], { home });
  expect(run).toEqual({ status: 2, stdout: '', stderr: expect.stringContaining(message) });
  expect(run.stderr.trimEnd()).not.toMatch(/\p{Cc}/u);
});

test.each(['Buy milk\n', 'Buy milk\nand eggs\n'])(
  '--save leaves the notes %j alone',
  async (notes) => {
    const file = join(scratchFolder(), 'notes.txt');
    writeFileSync(file, notes);
    const run = await inarow([
      'arena',
      'tictactoe',
      ...players('random', 'random'),
      '--save',
      file,
    ]);
    expect(run).toMatchObject({ status: 2, stderr: expect.stringContaining('cannot save to') });
    expect(readFileSync(file, 'utf8')).toBe(notes);
  },
);

describe('an outside player', () => {
  test('forfeits each game for its fault, with the reason in the record', async () => {
    const register = processRegister();
    const faults = { crash: 'out of ideas', flood: 'flooded', cheat: 'illegal move' };
    const bots = Object.keys(faults).map((fault) => botSpec('ugi', fault, register.file));
    const names = Object.keys(faults).flatMap((fault) => ['--name', fault]);
    const result = await match([
      'tictactoe',
      ...players(...bots),
      ...names,
      '--games',
      '2',
      ...PATIENT,
    ]);
    expect(result.players).toMatchObject(bots.map(() => ({ wins: 2, losses: 2, forfeits: 2 })));
    for (const { termination, result: winner, tags } of result.records) {
      expect(termination).toBe('forfeit');
      expect(tags.Reason).toContain(faults[tags[`Player${3 - winner}`]]);
    }
    await register.expectNoneLeft();
  });

  test.each([
    ['for (;;);', 'timed out'],
    ['for (;;) console.log("flood");', 'timed out'],
    ['throw new RangeError("no\\n\\x1b[2J");', 'bot.mjs:3: RangeError: no \ufffd[2J'],
    ['process.exit(3);', 'exited with status 3'],
    ['return "z9";', 'illegal move'],
    ['return;', 'chooseMove returned undefined'],
  ])('that is a module and does `%s` forfeits, and the other two draw', async (body, reason) => {
    const register = processRegister();
    const bot = `import { appendFileSync } from 'node:fs';
      appendFileSync(${JSON.stringify(register.file)}, process.pid + '\\n');
      export default { chooseMove() { ${body} } };`;
    const limits = reason === 'timed out' ? ['--time', '50', '--margin', '0'] : PATIENT;
    const seats = players('module:bot.mjs', 'random', 'random');
    const result = await match(['mnk:size=5,players=3', ...seats, '--games', '3', ...limits], {
      'bot.mjs': bot,
    });
    expect(result.players).toMatchObject([{ losses: 3, forfeits: 3 }, { draws: 3 }, { draws: 3 }]);
    expect(result.records[0]).toMatchObject({
      result: 'draw',
      termination: 'forfeit',
      tags: { Loser: '1', Reason: expect.stringContaining(reason) },
    });
    await register.expectNoneLeft();
  });

  test('may print what it likes: it goes to the log, and not into the JSON', async () => {
    const bot = `console.log('loading');
      setInterval(() => {}, 1000);
      export default { async chooseMove({ position, time }) {
        console.log('ok a1'); console.error('time', time); return position.legalMoves[0];
      } };`;
    const args = [
      'quarto',
      ...players('module:My Bot.mjs', 'random'),
      '--name',
      'mine',
      ...PATIENT,
    ];
    const result = await match([...args, '--games', '2', '--time', '77', '--log', 'log'], {
      'My Bot.mjs': bot,
    });
    expect([result.players[0].forfeits, result.stderr]).toEqual([0, '']);
    const log = readFileSync(join(result.home, 'log'), 'utf8');
    for (const text of ['! loading', '! ok a1', '! time 77', '[game 2] mine > ', 'mine < ok ']) {
      expect(log).toContain(text);
    }
  });
});

test('a module is told of the clock, and what it reports is in the record', async () => {
  const bot = `export default { chooseMove({ position, time, clock, report }) {
    report({ score: clock.increment / 10, depth: time < clock.left[0] ? 7 : 1 });
    return position.legalMoves[0];
  } };`;
  const args = [...players('module:bot.mjs', 'random'), '--games', '2', '--opening-moves', '0'];
  const { records } = await match(['tictactoe', ...args, '--clock', '60+2'], { 'bot.mjs': bot });
  const scores = records.map(({ comments }, seat) => comments[seat].text.split(' [')[0]);
  expect(scores).toEqual(['[%eval 2.00,7]', '[%eval -2.00,7]']);
});

describe('--resume', () => {
  const MATCH = ['tictactoe', ...players('simple', 'random')];
  const untimed = (result) => ({
    ...{ games: result.games, sprt: result.sprt, moves: movesOf(result) },
    players: result.players.map((player) => ({ ...player, msPerMove: 0, longestMs: 0 })),
  });

  test('after a kill, goes on to the result of an unbroken match, with the seed of the file', async () => {
    // Given the file `hang`, it never finishes one of its games, which leaves a gap in the file.
    const bot = `import { unlinkSync } from 'node:fs';
      let moves = 0;
      export default { chooseMove({ position }) {
        if (++moves === 9) try { unlinkSync('hang'); return new Promise(() => {}); } catch {}
        return position.randomMove();
      } };`;
    const args = [
      'tictactoe',
      ...players('module:bot.mjs', 'random'),
      '--games',
      '30',
      '--margin',
      '600000',
    ];
    const home = scratchFolder();
    writeFileSync(join(home, 'bot.mjs'), bot);
    writeFileSync(join(home, 'hang'), '');
    const { child, finished } = start(['arena', ...args, '--jobs', '2', '--resume', 'games'], {
      home,
    });
    await eventually(() =>
      expect(readFileSync(join(home, 'games'), 'utf8')).toContain('Number "20"'),
    );
    child.kill('SIGKILL');
    await finished;
    const files = { 'bot.mjs': bot, 'games.inarow': readFileSync(join(home, 'games')) };
    const resumed = await match([...args, '--resume'], files);
    const unbroken = await match([...args, '--seed', String(resumed.seed)], { 'bot.mjs': bot });
    expect(untimed(resumed)).toEqual(untimed(unbroken));
  });

  test('plays a half-written game again, and a test stops where it would have', async () => {
    const args = [...MATCH, '--sprt', '0,100', '--seed', '1', '--resume'];
    const unbroken = await match(args);
    const text = readFileSync(join(unbroken.home, 'games.inarow'), 'utf8');
    const cut = text.slice(0, text.indexOf('%emt', text.indexOf('[GameNumber "4"]')));
    const resumed = await match([...args, '--jobs', '2'], { 'games.inarow': cut });
    expect(resumed.stderr).toContain('only partly saved');
    expect([unbroken.sprt.accepted, untimed(resumed)]).toEqual(['H1', untimed(unbroken)]);
    expect(untimed(await match(args, { 'games.inarow': text }))).toEqual(untimed(unbroken));
  });

  test('leaves the file of another match as it is, and says how that differs', async () => {
    const { home } = await match([...MATCH, '--games', '2', '--time', '50']);
    const before = readFileSync(join(home, 'games.inarow'));
    const run = await inarow(['arena', ...MATCH, '--resume', 'games.inarow'], { home });
    expect(run).toMatchObject({ status: 2, stdout: '' });
    expect(run.stderr).toContain('it had --time 50, and this has no --time');
    expect(readFileSync(join(home, 'games.inarow'))).toEqual(before);
  });
});

describe('a signal', () => {
  test('keeps every finished game, and prints the results so far', async () => {
    const home = scratchFolder();
    const file = join(home, 'games');
    const args = [
      'tictactoe',
      ...players('random', 'random'),
      '--games',
      '100000000',
      '--jobs',
      '2',
    ];
    const { child, finished } = start(['arena', ...args, '--save', file, '--json'], { home });
    await eventually(() => expect(readFileSync(file, 'utf8')).toContain('[Result'));
    child.kill('SIGINT');
    const { status, stdout } = await finished;
    expect(status).toBe(0);
    expect(JSON.parse(stdout)).toMatchObject({ games: recordsIn(file).length, interrupted: true });
  });

  test.each(['SIGINT', 'SIGKILL'])('%s leaves no hanging bot behind', async (signal) => {
    const register = processRegister();
    const seats = players(botSpec('gomocup', 'hang', register.file), 'random');
    const run = start(['arena', 'tictactoe', ...seats, '--jobs', '2', ...PATIENT, '--log', '-']);
    await eventually(() => expect(run.output.stderr.match(/> (DONE|TURN)/g)).toHaveLength(2));
    expect(register.running()).toHaveLength(6);
    run.child.kill(signal);
    const { stdout } = await run.finished;
    expect(stdout.includes('stopped after 0 of 100 games')).toBe(signal === 'SIGINT');
    await register.expectNoneLeft();
  });
});
