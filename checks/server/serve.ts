import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { onTestFinished } from 'vitest';
import { INAROW, USERS_ENV } from '../scratch.js';

/** Runs `inarow serve`, and resolves once it has printed its address, or has ended. */
export async function serve(args, { env = {}, command = INAROW } = {}) {
  const child = spawn(process.execPath, [command, 'serve', ...args.map(String)], {
    env: { ...USERS_ENV, DATABASE_URL: '', ...env },
  });
  const ended = once(child, 'close').then(([status, signal]) => status ?? signal);
  const stop = (signal = 'SIGKILL') => (child.kill(signal), ended);
  const server = { pid: child.pid, out: '', err: '', ended, stop };
  child.stdout.on('data', (text) => (server.out += text));
  child.stderr.on('data', (text) => (server.err += text));
  onTestFinished(() => stop());
  await Promise.race([once(child.stdout, 'data'), ended]);
  return Object.assign(server, { address: /http:\S+/.exec(server.out)?.[0] });
}

/** Calls the HTTP API. The status is 0 if no answer came. */
export async function call(address, line, token, body) {
  const [method, path] = line.split(' ');
  const headers = token ? { Authorization: `Bearer ${token}` } : {};
  try {
    const options = { method, headers, body: body && JSON.stringify(body) };
    const response = await fetch(`${address}api/v1${path}`, options);
    return { status: response.status, body: JSON.parse((await response.text()) || 'null') };
  } catch {
    return { status: 0 };
  }
}

export const healthOf = async ({ address }) => (await fetch(`${address}healthz`)).status;
