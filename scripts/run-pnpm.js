// Runs the pinned pnpm through npx, so that Node and npm are all a user has to install.
import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';

const root = new URL('..', import.meta.url);
const { packageManager } = JSON.parse(readFileSync(new URL('package.json', root), 'utf8'));

/** Settings of the npm command that called us, which npx and pnpm would take for their own. */
const CALLERS_SETTINGS =
  /^npm_config_(global|location|force|package|call|omit|include|dry_run|json)$/i;

export function runPnpm(args, options) {
  const inherited = Object.entries(process.env).filter(([name]) => !CALLERS_SETTINGS.test(name));
  // npx is a batch file on Windows, which only a shell can start.
  const shell = process.platform === 'win32';
  return spawnSync('npx', ['--yes', packageManager, ...args], {
    cwd: fileURLToPath(root),
    env: {
      ...Object.fromEntries(inherited),
      TURBO_TELEMETRY_DISABLED: '1',
      npm_config_update_notifier: 'false',
    },
    shell,
    ...options,
  });
}

/** Installs and builds whatever the `inarow` command needs. It prints only if that fails. */
export function buildQuietly() {
  const build = runPnpm(
    ['exec', 'turbo', 'run', 'build', '--filter=@inarow/tui', '--output-logs=errors-only'],
    { stdio: ['ignore', 'pipe', 'pipe'], encoding: 'utf8', maxBuffer: Infinity },
  );
  if (build.status === 0) return;
  console.error(`${build.error?.message ?? build.stdout + build.stderr}\nThe build failed.`);
  process.exit(1);
}
