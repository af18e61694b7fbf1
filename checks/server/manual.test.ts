// The samples of the manual that need more than Node.
import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync, writeFileSync } from 'node:fs';
import { get } from 'node:https';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { expect, onTestFinished, test } from 'vitest';
import { samplesOf } from '../manual.js';
import { freePort, INAROW, scratchFolder, shell, USERS_ENV } from '../scratch.js';
import { eventually } from './load.js';
import { serve } from './serve.js';

const folder = scratchFolder();
const certificate = join(folder, 'fullchain.pem');
const sample = (page, name) => samplesOf(page).find(({ file }) => file === name).text;
const env = {
  ...USERS_ENV,
  ...{ INAROW_HOME: folder, NO_PROXY: '127.0.0.1', no_proxy: '127.0.0.1' },
  ...{ NODE_EXTRA_CA_CERTS: certificate, SSL_CERT_FILE: certificate },
};
const client = sample('docs/api.md', 'client.py');
const python = async (address) =>
  (await promisify(execFile)('python3', ['-c', client, address], { env })).stdout;

test('the Python client has 30 lines at most, and plays a bot to the end', async () => {
  const { address } = await serve(['--port', 0, '--data', folder]);
  expect(client.trim().split('\n').length).toBeLessThanOrEqual(30);
  expect(await python(address)).toMatch(/^Result: (1|2|draw)$/m);
});

/** Starts nginx with the manual's file, with only its ports and paths changed. */
async function nginx(port, upstream) {
  const subject = '-subj /CN=127.0.0.1 -addext subjectAltName=IP:127.0.0.1';
  await shell(
    `openssl req -x509 -newkey rsa:2048 -nodes ${subject} -keyout privkey.pem -out fullchain.pem`,
    folder,
  );
  const site = sample('docs/hosting.md', 'inarow.conf')
    .replace('listen 443', `listen 127.0.0.1:${port}`)
    .replace('127.0.0.1:4311', upstream)
    .replaceAll('/etc/ssl/example.org', folder);
  const temporary = ['client_body', 'proxy', 'fastcgi', 'uwsgi', 'scgi'].map(
    (kind) => `${kind}_temp_path ${kind};`,
  );
  const main = 'daemon off; master_process off; pid pid; events {}';
  writeFileSync(
    join(folder, 'nginx.conf'),
    `${main} http { access_log off; ${temporary.join(' ')} ${site} }`,
  );
  const child = spawn('nginx', ['-p', folder, '-c', 'nginx.conf', '-e', 'stderr'], {
    env: { PATH: `${process.env.PATH}:/usr/sbin` },
    stdio: 'inherit',
  });
  onTestFinished(() => void child.kill());
}

async function statusOf(url) {
  const [response] = await once(get(url, { ca: readFileSync(certificate) }), 'response');
  return response.resume().statusCode;
}

test('a terminal plays the Python client through nginx, with TLS and under a path', async () => {
  const port = await freePort();
  const url = `https://127.0.0.1:${port}/games/`;
  const flags = ['--url', url, '--trust-proxy', 'loopback'];
  await nginx(port, new URL((await serve(['--port', 0, '--data', folder, ...flags])).address).host);
  await eventually(async () => expect(await statusOf(url)).toBe(200));
  for (const path of ['metrics', 'metrics/', '%6detrics', 'games/metrics']) {
    expect([path, await statusOf(url + path)]).toEqual([path, 404]);
  }

  const invite = spawn(process.execPath, [INAROW, 'invite', '--server', url, '--plain'], { env });
  onTestFinished(() => void invite.kill());
  const ended = once(invite, 'exit');
  const [link] = /https:\S+/.exec(await once(invite.stdout, 'data'));
  invite.stdout.resume();
  const result = python(link);
  const joinAsBot = [INAROW, 'join', link, '-p', 'hard', '--plain'];
  await promisify(execFile)(process.execPath, joinAsBot, { env });
  expect([link.startsWith(`${url}#/match/`), await ended]).toEqual([true, [0, null]]);
  expect(await result).toMatch(/^Result: (1|draw)$/m);
});
