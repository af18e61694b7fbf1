// `npm start`: install and build whatever is out of date, then become the `inarow` command.
import { existsSync } from 'node:fs';
import { buildQuietly } from './run-pnpm.js';

const program = new URL('../apps/tui/dist/inarow.js', import.meta.url);
if (!existsSync(program)) console.error('Installing and building inarow. This happens once.');
buildQuietly();

// npm runs scripts in the package's folder, but file arguments are relative to the user's.
process.chdir(process.env.INIT_CWD ?? '.');
await import(program.href);
