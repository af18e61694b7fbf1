import { existsSync, mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect } from 'vitest';
import { freePort, shell } from '../scratch.js';
import { serve } from './serve.js';

/** Debian keeps the server's programs off the PATH. */
const DEBIAN = '/usr/lib/postgresql';
const [version] = existsSync(DEBIAN) ? readdirSync(DEBIAN).sort((a, b) => b - a) : [];
const programs = version ? `${DEBIAN}/${version}/bin/` : '';

/** PostgreSQL refuses to run as root. */
const asOwner = process.getuid() === 0 ? 'runuser -u postgres -- ' : '';

/** A PostgreSQL of the tests' own, on a free port, which they may stop and start. */
export async function startCluster() {
  const [folder, port] = [mkdtempSync(join(tmpdir(), 'inarow-postgres-')), await freePort()];
  if (asOwner) await shell(`chown postgres "${folder}"`);
  const run = (command) => shell(asOwner + programs + command, folder);
  const options = `-p ${port} -c listen_addresses=127.0.0.1 -c unix_socket_directories=`;
  const start = () => run(`pg_ctl -D data -l log -o "${options}" -w start`);
  const stop = (mode) => run(`pg_ctl -D data -m ${mode} -w stop`);
  const urlOf = (name) => `postgres://inarow@127.0.0.1:${port}/${name}`;
  const sql = (url, text) => run(`psql -XAt "${url}" -c "${text}"`);
  await run('initdb -D data -U inarow -A trust -E UTF8 --no-sync');
  await start();
  let databases = 0;
  return {
    ...{ start, stop, sql },
    /** Two processes that start at the same moment on a new database, which `dump` may fill first. */
    async pair(dump) {
      const [name, ports] = [`games${++databases}`, [await freePort(), await freePort()]];
      const url = urlOf(name);
      await sql(urlOf('postgres'), `create database ${name}`);
      if (dump) await run(`psql -X -v ON_ERROR_STOP=1 "${url}" < "${dump}"`);
      const start = (at) =>
        serve(['--port', ports[at], '--no-limits'], { env: { DATABASE_URL: url } });
      const servers = await Promise.all([0, 1].map(start));
      const addresses = servers.map(({ address, err }) => address ?? expect.fail(err));
      return { url, start, servers, addresses };
    },
    remove: () => stop('immediate').finally(() => rmSync(folder, { recursive: true })),
  };
}
