/** Says where in a user's JavaScript module an error arose. */
import { spawnSync } from 'node:child_process';
import { dirname, isAbsolute, relative, resolve, sep } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { inspect } from 'node:util';
import { printable } from '@inarow/engine/internal';
import { entryFile } from './entries.js';

/** A frame of a stack, or the line that Node prints above the source of a syntax error. */
const PLACE =
  /^(?:\s+at (?:async )?(?:.*? \()?)?((?:file:|\/|[A-Za-z]:\\).*?):(\d+)(?::\d+\)?)?$/gm;
const PARSE_TIME = 30_000;

/** The first place in a stack that is the user's own code, and not ours or a library's. */
function placeIn(stack: string, module: string): string | undefined {
  const ours = dirname(fileURLToPath(entryFile('module-host'))) + sep;
  for (const [, name = '', line] of stack.matchAll(PLACE)) {
    const path = name.startsWith('file:') ? fileURLToPath(name) : name;
    const isForeign = path.startsWith(ours) || path.includes(`${sep}node_modules${sep}`);
    if (isForeign && path !== module) continue;
    const near = relative('.', path);
    return `${near.startsWith('..') || isAbsolute(near) ? path : near}:${line}`;
  }
  return undefined;
}

/**
 * Node gives the place of a module's syntax error only when it dies of it, so another Node is left to.
 * The second import cannot be linked, which makes sure that none of the module's code runs.
 */
function parserReport(module: string, { message }: SyntaxError): string {
  const url = JSON.stringify(pathToFileURL(module).href);
  const source = `import ${url}; import { nothing } from 'data:text/javascript,';`;
  const { stderr } = spawnSync(process.execPath, ['--input-type=module', '--eval', source], {
    encoding: 'utf8',
    stdio: ['ignore', 'ignore', 'pipe'],
    timeout: PARSE_TIME,
  });
  return stderr?.includes(`SyntaxError: ${message}`) ? stderr : '';
}

/**
 * One printable line for what the module in `file` threw, while it loaded or later, such as
 * `bot.mjs:3: SyntaxError: Unexpected token '}'`. The place is left out if it is not known.
 */
export function describeModuleError(error: unknown, file: string): string {
  if (!(error instanceof Error)) return printable(inspect(error));
  const module = resolve(file);
  const place =
    placeIn(error.stack ?? '', module) ??
    (error instanceof SyntaxError ? placeIn(parserReport(module, error), module) : undefined);
  return printable(place ? `${place}: ${String(error)}` : String(error));
}
