import { exec } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import { afterAll } from 'vitest';

export const ROOT = fileURLToPath(new URL('..', import.meta.url));

export const INAROW = join(ROOT, 'apps/tui/dist/inarow.js');

/** A folder outside the checkout, removed after the file's tests. */
export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'inarow-'));
  afterAll(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** The environment of a user's shell, without what the package manager running the tests adds. */
export const USERS_ENV = Object.fromEntries(
  Object.entries(process.env).filter(([name]) =>
    /^npm_config_(registry|cache|userconfig|cafile|.*proxy)$|^(?!npm_|pnpm_|turbo_|node_env|node_path|init_cwd)/i.test(
      name,
    ),
  ),
);

/** Runs a command line as a user would type it, and resolves to what it printed. */
export async function shell(command, cwd, env = {}) {
  const options = { cwd, env: { ...USERS_ENV, ...env }, maxBuffer: Infinity };
  try {
    return (await promisify(exec)(command, options)).stdout;
  } catch (error) {
    throw new Error(`${error.message}\n${error.stdout}`, { cause: error });
  }
}

export async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}
