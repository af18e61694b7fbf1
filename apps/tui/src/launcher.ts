#!/usr/bin/env node
// `dist/inarow.js`. It runs the bundled program from the bytecode that the build made for it,
// which is much quicker than having Node load and compile a tree of modules.
import type * as Fs from 'node:fs';
import { createRequire } from 'node:module';
import type * as Vm from 'node:vm';
import manifest from '../package.json' with { type: 'json' };

const [, , first, ...others] = process.argv;
const require = createRequire(import.meta.url);

async function launch(): Promise<void> {
  // Importing these as modules would load all that each of them can lead to.
  const { existsSync, readFileSync } = require('node:fs') as typeof Fs;
  const { Script } = require('node:vm') as typeof Vm;
  const beside = (name: string): URL => new URL(name, import.meta.url);
  // Another Node finds none, and compiles the source.
  const bytecode = beside(`chunks/${process.version}-${process.platform}-${process.arch}.bytecode`);
  const source = beside('chunks/program.js');
  const script = new Script(readFileSync(source, 'utf8'), {
    filename: source.href,
    cachedData: existsSync(bytecode) ? readFileSync(bytecode) : undefined,
  });
  const main = script.runInThisContext() as (require: NodeJS.Require, url: string) => Promise<void>;
  await main(require, source.href);
}

if (first === '--version' && others.length === 0) console.log(manifest.version);
else await launch();
