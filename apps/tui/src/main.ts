import { run } from './cli/run.js';
import { createProgram } from './program.js';

await run(createProgram());
