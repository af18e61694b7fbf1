import { once } from 'node:events';
import { get } from 'node:http';
import { connect } from 'node:net';
import { expect, test } from 'vitest';
import { inarow, start } from '../../test/command.js';

async function serve() {
  const server = start(['web', '--port', '0', '--no-browser']);
  const [, port] = await server.prints(/http:\/\/127\.0\.0\.1:(\d+)\//);
  return { ...server, port };
}

/** `fetch` would tidy the path before sending it. */
async function statusOf(port, path, options = {}) {
  const [response] = await once(get({ host: '127.0.0.1', port, path, ...options }), 'response');
  return response.resume().statusCode;
}

test('it serves the app and its scripts, until it is stopped', async () => {
  const { port, child, finished } = await serve();
  const address = `http://127.0.0.1:${port}/`;
  const [, source] = /<script[^>]* src="([^"]+)"/.exec(await (await fetch(address)).text());
  const script = await fetch(new URL(source, address));
  expect(script.headers.get('content-type')).toContain('javascript');
  expect(script.headers.get('cross-origin-opener-policy')).toBe('same-origin');
  expect(script.headers.get('cross-origin-embedder-policy')).toBe('require-corp');
  child.kill('SIGINT');
  // Windows ends a process outright, whatever the signal.
  const status = process.platform === 'win32' ? null : 0;
  expect(await finished).toMatchObject({ status, stderr: '' });
});

test('it serves nothing but its own files, and outlives bad requests', async () => {
  const { port } = await serve();
  // The command itself lies one folder above the app.
  const paths = ['/../inarow.js', '/%2e%2e/inarow.js', '/..%2finarow.js', '/..\\inarow.js'];
  for (const path of [...paths, '/assets/../../package.json', '/assets/', '/%', '/%00', '//']) {
    expect([path, await statusOf(port, path)]).toEqual([path, 404]);
  }
  expect(await statusOf(port, '/', { method: 'DELETE' })).toBe(405);
  expect(await statusOf(port, '/', { headers: { range: 'bytes=9-1' } })).toBe(200);
});

// Linux answers on all of 127.0.0.0/8 for a server that listens on every address.
test.runIf(process.platform === 'linux')('it listens on 127.0.0.1 alone', async () => {
  const { port } = await serve();
  await expect(once(connect(port, '127.0.0.2'), 'connect')).rejects.toThrow('ECONNREFUSED');
});

test('a busy port is an error, since saved games belong to the address', async () => {
  const { port } = await serve();
  expect(await inarow(['web', '--port', port, '--no-browser'])).toEqual({
    status: 1,
    stdout: '',
    stderr: `inarow: port ${port} is in use; stop what is using it, or choose another with --port\n`,
  });
});
