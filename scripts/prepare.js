// npm runs this before it packs the command, and when it installs it from a git URL.
import {
  cpSync,
  existsSync,
  lstatSync,
  mkdirSync,
  readdirSync,
  realpathSync,
  unlinkSync,
} from 'node:fs';
import { dirname, join } from 'node:path';
import { buildQuietly } from './run-pnpm.js';

const { env } = process;

/**
 * In `npm install -g git+...`, npm links its temporary clone into the global folder, unpacks the
 * package through that link, and deletes the clone. A real folder in the link's place survives.
 */
function unlinkTemporaryClone() {
  const clone = realpathSync('.');
  if (!clone.includes('_cacache') || !env.npm_config_global_prefix) return;
  const library = process.platform === 'win32' ? '' : 'lib';
  const installed = join(env.npm_config_global_prefix, library, 'node_modules', 'inarow');
  if (!lstatSync(installed, { throwIfNoEntry: false })?.isSymbolicLink()) return;
  if (realpathSync(installed) !== clone) return;
  unlinkSync(installed);
  mkdirSync(installed);
  restoreSqlite(join(installed, 'node_modules'));
}

/** That link has replaced the dependencies that npm unpacked. pnpm keeps libsql's own beside it. */
function restoreSqlite(target) {
  if (!existsSync('node_modules/libsql')) return;
  const source = dirname(realpathSync('node_modules/libsql'));
  const packagesIn = (name) =>
    name.startsWith('@') ? readdirSync(join(source, name)).map((each) => join(name, each)) : name;
  for (const name of readdirSync(source).flatMap(packagesIn)) {
    if (!existsSync(join(source, name))) continue;
    cpSync(realpathSync(join(source, name)), join(target, name), { recursive: true });
  }
}

// The build runs pnpm, which would run this again. npm runs it twice for a git URL.
const isCalledByPnpm = /pnpm[^/\\]*$/.test(env.npm_execpath ?? '');
if (!isCalledByPnpm && !env._PACOTE_NO_PREPARE_) {
  buildQuietly();
  unlinkTemporaryClone();
}
