// Runs the manual. A `text` block is output or a diagram; every other block is saved or run.
// The samples that need Python or nginx are run in ../server, and so is all of the guide to writing a bot.
import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, symlinkSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { promisify } from 'node:util';
import ts from 'typescript';
import { describe, expect, test } from 'vitest';
import { commandsOf, GUIDE, PAGES, samplesOf, textOf } from '../manual.js';
import { freePort, INAROW, ROOT, scratchFolder, USERS_ENV } from '../scratch.js';

const { scripts } = JSON.parse(textOf('package.json'));
const { resolve } = createRequire(import.meta.url);
const TSX = ['--import', pathToFileURL(resolve('tsx')).href];

const project = scratchFolder();
symlinkSync(join(ROOT, 'checks/node_modules'), join(project, 'node_modules'), 'junction');
writeFileSync(join(project, 'package.json'), '{ "type": "module" }');
const env = { ...USERS_ENV, INAROW_HOME: join(project, 'home') };

async function node(args, cwd) {
  const running = promisify(execFile)(process.execPath, args, { cwd, env });
  running.child.stdin.end();
  return (await running.catch((error) => expect.fail(error.message + error.stdout))).stdout;
}

/**
 * Makes a review or a match short, and puts one of our own bots in the place of a program that is not
 * here.
 */
function rehearsal(args) {
  const hasLimit = args.includes('--time') || args.includes('--nodes');
  if (args[0] === 'review' && !hasLimit) return [...args, '--nodes', '2000'];
  if (args[0] !== 'arena' && args[0] !== 'rate') return args;
  const game = args[1].startsWith('ultimate') ? args[1] : '';
  const standIn = (_, protocol) =>
    `${protocol}:"${process.execPath}" "${INAROW}" engine ${game} --protocol ${protocol} -p simple`;
  return [...args, '--games', '1', '--time', '2', '--margin', '60000']
    .filter((word, index, all) => ![word, all[index - 1]].includes('--openings'))
    .map((word) => word.replace(/^(ugi|gomocup|codingame):\.\/.*/, standIn));
}

async function serveWeb(args, cwd) {
  const port = String(await freePort());
  const server = spawn(process.execPath, [INAROW, ...args, '--no-browser', '--port', port], {
    cwd,
    env,
  });
  const [printed] = await Promise.race([once(server.stdout, 'data'), once(server, 'exit')]);
  server.kill();
  expect(String(printed)).toContain(`http://127.0.0.1:${port}`);
}

/** A server, or an invitation, runs until it is stopped. */
async function serveOnline(args, cwd) {
  const server = spawn(process.execPath, [INAROW, ...args, '--port', '0'], { cwd, env });
  const ended = once(server, 'exit');
  const [printed] = await Promise.race([once(server.stdout, 'data'), ended]);
  server.kill();
  await ended;
  expect(String(printed)).toMatch(/http:\/\/[\d.]+:\d+\//);
}

async function runCommand(line, folder) {
  const words = line.replace(/^npm start( -s)?( --)?/, 'inarow').match(/"[^"]*"|\S+/g);
  const [program, ...args] = words.map((word) => word.replaceAll('"', ''));
  if (program === 'inarow' && args[0] === 'web') return serveWeb(args, folder);
  if (program === 'inarow' && /^(serve|invite)$/.test(args[0])) return serveOnline(args, folder);
  if (program === 'inarow') return node([INAROW, ...rehearsal(args)], folder);
  if (line.startsWith('npx tsx ')) return node([...TSX, ...args.slice(1)], ROOT);
  // A test cannot run the tests. CI runs these scripts itself, and the installs in ../install.
  expect(program).toBe('npm');
  const known = args[0] === 'run' ? Object.keys(scripts) : ['test', 'pack', 'install'];
  expect(known).toContain(args[args[0] === 'run' ? 1 : 0]);
}

/** Each `console.log(...); // value` must print its value, in order. */
async function runCode(file, text, folder) {
  // Removing the types here is far quicker than starting a loader for each sample.
  const compilerOptions = { target: 'es2022', module: 'esnext', moduleDetection: 'force' };
  writeFileSync(join(folder, file), ts.transpileModule(text, { compilerOptions }).outputText);
  const promised = [...text.matchAll(/console\.log\(.*\); \/\/ (.*)/g)].map(([, value]) => value);
  const printed = (await node([file], folder)).split('\n');
  expect(printed.filter((line) => promised.includes(line))).toEqual(promised);
}

const codeOf = (page) => samplesOf(page).filter(({ language }) => language !== 'text');

const isRunHere = (page) => page !== GUIDE && codeOf(page).some(({ file }) => !file);

describe.each(PAGES.filter(isRunHere))('%s', (page) => {
  const folder = join(project, page.replaceAll('/', '-'));
  mkdirSync(folder);

  for (const [index, sample] of codeOf(page).entries()) {
    const { language, file, text } = sample;
    if (file) writeFileSync(join(folder, file), text);
    else if (language === 'sh')
      test.each(commandsOf(sample))('%s', (line) => runCommand(line, folder));
    else {
      test(`sample ${index + 1}`, () => runCode(`sample-${index}.js`, text, folder));
    }
  }
});

test('the TypeScript samples pass the strict type checker', async () => {
  const samples = PAGES.flatMap(samplesOf).filter(({ language }) => language === 'ts');
  const files = samples.map((_, index) => `typed-${index}.ts`);
  samples.forEach(({ text }, index) => writeFileSync(join(project, files[index]), text));
  const flags = [
    '--noEmit',
    '--strict',
    '--module',
    'nodenext',
    '--target',
    'es2022',
    '--skipDefaultLibCheck',
  ];
  expect(files).not.toEqual([]);
  expect(await node([resolve('typescript/bin/tsc'), ...flags, ...files], project)).toBe('');
});
