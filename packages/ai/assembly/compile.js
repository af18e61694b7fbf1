// Compiles each search to WebAssembly, as a module of source that the rest of the package imports.
import { createHash } from 'node:crypto';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';

const PROGRAMS = {
  'mnk/index.ts': '../src/games/mnk/two-seats/core.wasm.ts',
  'mnk/trainer.ts': '../training/mnk/trainer.wasm.ts',
  'ultimate/index.ts': '../src/games/ultimate/core.wasm.ts',
  'ultimate/trainer.ts': '../training/ultimate/trainer.wasm.ts',
};
const FLAGS = '-O3 --runtime stub --noAssert --uncheckedBehavior always --enable simd --use abort=';
/** Node 20 inlines no calls in WebAssembly, so the compiler has to, up to this many instructions. */
const INLINED_SIZE = 90;

const here = dirname(fileURLToPath(import.meta.url));

/** The compiler knows nothing of the `.js` that imports end in. */
function readFile(name) {
  try {
    return readFileSync(join(here, name), 'utf8').replace(/\.js';$/gm, "';");
  } catch {
    return null;
  }
}

/** Asyncify lets the host suspend a recursive search wherever it checks in, and resume it later. */
async function optimised(bytes) {
  const { default: binaryen } = await import('assemblyscript/binaryen');
  const module = binaryen.readBinary(bytes);
  const { SIMD128, BulkMemory, BulkMemoryOpt, MutableGlobals, NontrappingFPToInt, SignExt } =
    binaryen.Features;
  module.setFeatures(
    SIMD128 | BulkMemory | BulkMemoryOpt | MutableGlobals | NontrappingFPToInt | SignExt,
  );
  binaryen.setOptimizeLevel(3);
  binaryen.setShrinkLevel(0);
  binaryen.setFlexibleInlineMaxSize(INLINED_SIZE);
  binaryen.setAlwaysInlineMaxSize(INLINED_SIZE / 2);
  binaryen.setPassArgument('asyncify-imports', 'host.checkIn');
  module.optimize();
  module.runPasses(['asyncify']);
  module.optimize();
  return module.emitBinary();
}

async function compiled(source) {
  const { default: asc } = await import('assemblyscript/asc');
  let bytes;
  const { error, stderr } = await asc.main([source, '-o', 'out.wasm', ...FLAGS.split(' ')], {
    readFile,
    writeFile: (_, contents) => void (bytes = contents),
  });
  if (error) throw new Error(`${source} does not compile:\n${stderr}`);
  return optimised(bytes);
}

/** A hash of a file, of all that it imports, and of how it is compiled. */
function hashOf(source) {
  const hash = createHash('sha256');
  const files = new Set(['compile.js', '../package.json', source]);
  for (const file of files) {
    const text = readFile(file);
    hash.update(text);
    for (const [, path] of text.matchAll(/from '(\.[^']+)';$/gm))
      files.add(join(dirname(file), `${path}.ts`));
  }
  return hash.digest('hex').slice(0, 16);
}

for (const [source, target] of Object.entries(PROGRAMS)) {
  const file = join(here, target);
  const heading = `// Compiled from assembly/${source} (${hashOf(source)}) by assembly/compile.js.\n`;
  if (existsSync(file) && readFileSync(file, 'utf8').startsWith(heading)) continue;
  const text = Buffer.from(await compiled(source)).toString('base64');
  writeFileSync(file, `${heading}export const BINARY: string = '${text}';\n`);
}
