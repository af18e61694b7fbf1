// The scripts of package.json run pnpm through this file.
import { runPnpm } from './run-pnpm.js';

const { status, error } = runPnpm(process.argv.slice(2), { stdio: 'inherit' });
if (error) console.error(`Could not start npx: ${error.message}`);
process.exit(status ?? 1);
