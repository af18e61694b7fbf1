import { PassThrough } from 'node:stream';
import { onTestFinished } from 'vitest';
import { serve } from '../src/index.js';

/** An engine in this process. `send` writes lines to it, and `next` awaits its next one. What it tells of its search is kept apart, in `thoughts`. */
export function served(protocol, options = {}) {
  const input = new PassThrough();
  const [said, thoughts, complaints] = [[], [], []];
  let wake;
  const finished = serve({
    protocol,
    player: 'simple',
    seed: 1,
    version: '1.2.3',
    input,
    say(line) {
      if (/^(info|MESSAGE) depth /.test(line)) return void thoughts.push(line);
      said.push(line);
      wake?.();
    },
    complain: (line) => complaints.push(line),
    ...options,
  });
  onTestFinished(() => void input.end());
  let heard = 0;
  const send = (...lines) => input.write(`${lines.join('\r\n')}\r\n`);
  async function next() {
    while (said.length <= heard) await new Promise((resolve) => (wake = resolve));
    return said[heard++];
  }
  const ask = (...lines) => (send(...lines), next());
  return { input, said, thoughts, complaints, finished, send, next, ask };
}

/** All that an engine says to a script. */
export async function transcript(protocol, lines, options) {
  const engine = served(protocol, options);
  engine.send(...lines);
  engine.input.end();
  await engine.finished;
  return engine.said;
}
