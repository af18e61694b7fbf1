// Runs the guide to writing a bot as its reader would, in an empty folder. It needs Python.
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { commandsOf, GUIDE, samplesOf } from '../manual.js';
import { INAROW, ROOT, scratchFolder, shell } from '../scratch.js';
import { serve } from './serve.js';

const folder = scratchFolder();
const samples = samplesOf(GUIDE);
for (const { file, text } of samples) if (file) writeFileSync(join(folder, file), text);
mkdirSync(join(folder, 'bin'));
const launcher = `#!/bin/sh\nexec "${process.execPath}" "${INAROW}" "$@"\n`;
writeFileSync(join(folder, 'bin/inarow'), launcher, { mode: 0o755 });

const PATIENT = '--margin 600000';
const env = {
  PATH: `${join(folder, 'bin')}:${process.env.PATH}`,
  INAROW_HOME: join(folder, 'home'),
};
const run = (line) => shell(`${line} 2>&1`, folder, env);
const lines = samples.filter(({ language }) => language === 'sh').flatMap(commandsOf);
const isOnline = (line) => /inarow (serve|seek)/.test(line);

const ANSWER = /^info depth \d+ score cp .*\nbestmove [a-c][7-9]$/m;

/** Each kind of command, with what makes it short and what it must print. */
const REHEARSALS = [
  [
    /^inarow play/,
    (line) => `echo e5 | ${line} ${PATIENT}`,
    /plays [d-f][4-6][^]*plays [d-f][4-6]/,
  ],
  [/^inarow rate/, (line) => `${line} --games 4 ${PATIENT}`, /On this scale: random 0/],
  [/--sprt/, (line) => `${line} --seed 1 ${PATIENT}`, /H1 accepted/],
  [/--log -/, (line) => `${line} ${PATIENT}`, /< info depth 1 score cp 0 pv \w\d/],
  [/^inarow arena/, (line) => `${line} ${PATIENT}`, /: 2 games/],
  [/^inarow review/, (line) => `${line} --nodes 2000`, /greedy\.mjs/],
  [/^printf.*greedy/, (line) => line.replace('movetime 100', 'movetime 600000'), ANSWER],
  [/^printf/, (line) => line, ANSWER],
];

test.each(lines.filter((line) => !isOnline(line)))('%s', async (line) => {
  const [, shortened, expected] = REHEARSALS.find(([kind]) => kind.test(line));
  const printed = await run(shortened(line));
  expect(printed).toMatch(expected);
  expect(printed).not.toMatch(/forfeit(s:|ed)/);
});

test('the Python bot that thinks beats the one that does not', async () => {
  // The two draw from their own chance, so both are seeded.
  const bot = (file) => `-p "ugi:python3 -c 'import random; random.seed(1); import ${file}'"`;
  const match = `ultimate:won=closed ${bot('greedy')} ${bot('first')} --games 40 --seed 1`;
  const { players } = JSON.parse(await run(`inarow arena ${match} ${PATIENT} --json`));
  expect(players[0].eloLow).toBeGreaterThan(0);
});

test('the two bots meet in a lobby, and each gets a rating', async () => {
  const { address } = await serve(['--port', 0, '--data', join(folder, 'server')]);
  const seeks = lines.filter((line) => line.includes('inarow seek'));
  const more = `--server ${address} --games 1 ${PATIENT}`;
  const printed = await Promise.all(seeks.map((line) => run(`${line} ${more}`)));
  expect(printed).toEqual(Array(2).fill(expect.stringMatching(/[Rr]ating.*1\d{3}/)));
  expect(printed.join()).not.toContain('failed');
});

test('the searching bots of the examples play under a clock, and tell their scores', async () => {
  const bots = join(ROOT, 'examples/bots');
  const players = `-p "module:${bots}/search.mjs" -p "ugi:python3 '${bots}/search.py'"`;
  const flags = `--games 2 --clock 0.2s+0.005s ${PATIENT} --save search.inarow --json`;
  const results = JSON.parse(await run(`inarow arena ultimate:won=closed ${players} ${flags}`));
  expect(results).toMatchObject({ games: 2, players: [{ forfeits: 0 }, { forfeits: 0 }] });
  const saved = await run('cat search.inarow');
  expect(saved.match(/%eval/g)).toHaveLength(saved.match(/%emt/g).length);
});
