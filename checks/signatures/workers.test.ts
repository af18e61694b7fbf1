// Bundling rewrites the searches, so what the built workers play is held to a record of its own.
import { newGame } from '@inarow/engine';
import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { Worker } from 'node:worker_threads';
import { expect, onTestFinished, test } from 'vitest';
import { ROOT } from '../scratch.js';

const DIST = join(ROOT, 'apps/tui/dist');
const GAMES = [
  'tictactoe',
  'mnk:size=5,k=4',
  'gomoku',
  'mnk:size=4,k=3,players=3',
  'mnk:size=5,k=4,players=4',
  'ultimate',
  'ultimate:tiebreak=boards',
  'ultimate:won=closed',
  'ultimate:won=closed,tiebreak=boards',
  'quarto',
  'quarto:blocks=on,call=manual',
];
const LEVELS = ['easy', 'medium', 'hard'];
const GENERAL_BOTS = [
  'random',
  'simple',
  'heuristic',
  'montecarlo:playouts=5',
  'minimax:depth=2',
  'mcts:nodes=100',
];
const ANALYSIS_NODES = 20_000;
/** `max` is limited only by time, so it repeats only where it can search to the end of the game. */
const MOVES_LEFT_FOR_MAX = 5;
const AMPLE_TIME = 100_000;

function webWorker() {
  const assets = join(DIST, 'web/assets');
  const scripts = readdirSync(assets).filter((name) => name.endsWith('.js'));
  const code = scripts.map((name) => readFileSync(join(assets, name), 'utf8')).join('\n');
  const [, entry] = /new Worker\([^;]*?([\w-]+\.js)/.exec(code);
  const workerData = pathToFileURL(join(assets, entry)).href;
  return new Worker(new URL('browser-worker.js', import.meta.url), { workerData, execArgv: [] });
}

const terminalWorker = () => new Worker(join(DIST, 'search-worker.js'), { execArgv: [] });

/** Has the worker play and analyse every game, and returns its answers as text. */
async function transcriptOf(worker) {
  let id = 0;
  async function run(job, position, settings) {
    worker.postMessage({ type: 'run', id: ++id, job, settings, ...position.toJSON() });
    for (;;) {
      const [reply] = await once(worker, 'message');
      if (reply.type === 'failed') throw new Error(reply.message);
      if (reply.type === 'done' && reply.id === id) return reply.value;
    }
  }

  /** Every position of a game in which the bots take turns. */
  async function play(game, bots) {
    const positions = [newGame(game)];
    for (let at = positions[0]; !at.outcome; positions.push(at)) {
      const spec = bots[positions.length % bots.length];
      at = at.play(await run('move', at, { spec, seed: positions.length }));
    }
    return positions;
  }

  const lines = [];
  const note = (what, moves) => lines.push(`  ${what}: ${moves.join(' ')}`);
  for (const game of GAMES) {
    lines.push(game);
    let positions;
    for (const level of LEVELS) {
      positions = await play(game, [level]);
      note(level, positions.at(-1).moves);
    }
    const endgame = positions.slice(-1 - MOVES_LEFT_FOR_MAX, -1);
    const choices = [];
    for (const position of endgame) {
      choices.push(await run('move', position, { spec: 'max', seed: 1, time: AMPLE_TIME }));
    }
    note('max', choices);
    for (const position of [positions[2], positions[positions.length >> 1], endgame[0]]) {
      const analysis = await run('analyse', position, { nodes: ANALYSIS_NODES, seed: 1 });
      delete analysis.ms;
      const hash = createHash('sha256').update(JSON.stringify(analysis)).digest('hex').slice(0, 8);
      note(`analysis after ${position.moves.length} moves`, [analysis.best, hash]);
    }
  }
  lines.push('the general bots');
  note('mnk:size=7,k=5', (await play('mnk:size=7,k=5', GENERAL_BOTS)).at(-1).moves);
  return `${lines.join('\n')}\n`;
}

test.each([
  ['command', terminalWorker],
  ['web app', webWorker],
])('the built worker of the %s plays the recorded moves', async (_, startWorker) => {
  const worker = startWorker();
  onTestFinished(() => worker.terminate());
  await expect(await transcriptOf(worker)).toMatchFileSnapshot('recorded/workers.txt');
});
