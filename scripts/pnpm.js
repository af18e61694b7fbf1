// Runs the pinned pnpm through npx, so that Node and npm are all a user has to install.
import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';

const root = new URL('..', import.meta.url);
const { packageManager } = JSON.parse(readFileSync(new URL('package.json', root), 'utf8'));

const { status, error } = spawnSync('npx', ['--yes', packageManager, ...process.argv.slice(2)], {
  cwd: fileURLToPath(root),
  stdio: 'inherit',
  env: { ...process.env, TURBO_TELEMETRY_DISABLED: '1', npm_config_update_notifier: 'false' },
  // npx is a batch file on Windows, which only a shell can start.
  shell: process.platform === 'win32',
});
if (error) console.error(`Could not start npx: ${error.message}`);
process.exit(status ?? 1);
