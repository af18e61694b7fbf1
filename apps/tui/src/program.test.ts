import { expect, test } from 'vitest';
import manifest from '../package.json';
import { inarow, start } from '../test/command.js';
import { createProgram } from './program.js';

test('--version and --help succeed', async () => {
  expect(await inarow(['--version'])).toMatchObject({ status: 0, stdout: `${manifest.version}\n` });
  const { status, stdout } = await inarow(['--help']);
  expect(status).toBe(0);
  for (const name of ['play', 'web', 'show', 'analyse', 'perft', 'arena', 'engine']) {
    expect(stdout).toContain(`\n  ${name}`);
  }
});

test.each([
  ['paly', 'did you mean play?'],
  ['show', 'which game?'],
  ['show --jsno', "unknown option '--jsno'"],
  ['show --game quarot', 'did you mean quarto?'],
  ['show --game mnk:size=21', '20'],
  ['show --game tictactoe --moves b2,b2', 'b2 is taken'],
  ['show --game ultimate --moves d6,e5', 'you must play in the top-left board'],
  ['show missing.inarow', 'cannot read missing.inarow: there is no such file'],
  ['show .', 'it is a folder'],
  ['show -', 'standard input holds no game'],
  ['show - --moves b2', 'a file or --moves, not both'],
  ['analyse --game quarto --time 5 --nodes 5', 'cannot be used with'],
  ['perft --game quarto', '--depth'],
  ['perft --game quarto --depth 1001', 'a whole number from 0 to 1000'],
  ['play -p hrad', 'did you mean hard?'],
  ['play -p humn', 'did you mean human?'],
  ['play quarto -p heuristic', 'heuristic'],
  ['play -p human -p human -p human', '2 seats'],
  ['play quarto --mode 1', 'a game or --mode, not both'],
  ['play --empty 5', 'only Quarto'],
  ['play --name 123', 'needs at least one letter'],
  ['play --marker X --marker x', 'is taken'],
  ['play --marker XY', 'one character'],
  ['play --resume', 'there is no unfinished game'],
  ['play --save missing/game.inarow', 'no such folder'],
])('inarow %s is refused with status 2', async (line, reason) => {
  const { status, stdout, stderr } = await inarow(line.split(' '));
  expect({ status, stdout }).toEqual({ status: 2, stdout: '' });
  expect(stderr).toContain(reason);
  expect(stderr).toMatch(/^inarow: /);
  expect(stderr).not.toMatch(/^\s+at /m);
});

const numericFlags = createProgram().commands.flatMap((command) =>
  command.options
    .filter(({ flags }) => /<(N|MS|\d-\d)>/.test(flags))
    .map((option) => [command.name(), option.long, option]),
);

test.each(numericFlags)('%s %s takes whole numbers up to a limit that it names', (_, __, flag) => {
  for (const text of ['', '-1', '1.5', '1e3', '0x10', 'NaN', 'Infinity', '9'.repeat(400)]) {
    expect(() => flag.parseArg(text)).toThrow(/a whole number from \d+ to \d+/);
  }
  expect(flag.parseArg('2')).toBe(2);
});

test.each([
  ['show -', '[Game "gomoku"] h8\n'.repeat(5000)],
  ['play gomoku -p random -p random --wins 999', ''],
])('a reader that leaves, as head does, is no error for inarow %s', async (line, input) => {
  const { child, prints, finished } = start(line.split(' '));
  child.stdin.end(input);
  await prints(/\n/);
  child.stdout.destroy();
  expect(await finished).toMatchObject({ status: 0, stderr: '' });
});

// The first record's answer shows that the command is at work; the second would take years.
test.each([
  ['perft - --depth 60', 'SIGINT'],
  ['analyse - --tree --time 86400000', 'SIGTERM'],
])('inarow %s stops at %s', async (line, signal) => {
  const { child, prints, finished } = start(line.split(' '));
  child.stdin.end('[Game "tictactoe"] a1 a2 b1 b2 [Game "gomoku"] h8 c3');
  await prints(/\n/);
  child.kill(signal);
  expect((await finished).stderr).toBe('');
  expect(child.signalCode).toBe(signal);
});
