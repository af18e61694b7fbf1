// `npm start`: install and build whatever is out of date, then become the `inarow` command.
import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { fileURLToPath } from 'node:url';

const program = new URL('../apps/tui/dist/inarow.js', import.meta.url);
if (!existsSync(program)) console.error('Installing and building inarow. This happens once.');

const pnpm = fileURLToPath(new URL('pnpm.js', import.meta.url));
const build = spawnSync(
  process.execPath,
  [pnpm, 'exec', 'turbo', 'run', 'build', '--filter=@inarow/tui', '--output-logs=errors-only'],
  // Standard input and output belong to the game, so the build speaks only when it fails.
  { stdio: ['ignore', 'pipe', 'pipe'], encoding: 'utf8', maxBuffer: Infinity },
);
if (build.status !== 0) {
  console.error(`${build.stdout}${build.stderr}\nThe build failed.`);
  process.exit(1);
}

// npm runs scripts in the package's folder, but file arguments are relative to the user's.
process.chdir(process.env.INIT_CWD ?? '.');
await import(program.href);
