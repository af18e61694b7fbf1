// The element must stay under 50 kB gzipped. A bundler drops the exports that nobody imports, but not
// the members of an object, nor code behind a flag. This takes out those that a board never uses.
import { rollup } from 'rollup';
import { parseAst } from 'vite';

/**
 * In the files that match, object literals lose `members`, or all but `membersBut`, and `functions`
 * are emptied, or left with `body`.
 */
const UNUSED = [
  // Optional methods of `Rules`, for bots, clocks and terminals. The worker has its own whole engine.
  {
    files: /engine\/src\/games\//,
    members: ['evaluate', 'canWin', 'randomMove', 'draw', 'expandShorthand'],
    functions: ['prospectsOf'],
  },
  { files: /engine\/src\/text-board/, functions: ['drawGrid'] },
  // What the forms of the apps offer and say.
  {
    files: /session\/src\/content\/games\/(mnk|ultimate|quarto)\.ts/,
    members: ['options', 'sizing', 'randomStart', 'goal'],
  },
  { files: /ai\/src\/bot-spec/, members: ['description'] },
  // The worker refuses a rating that the ladder lacks, so its tables need not be here as well.
  { files: /ai\/src\/ladder\/scale/, functions: ['skillFor'] },
  // The element's own buttons are the only ones with an icon.
  { files: /web\/src\/ui\/icons/, membersBut: ['first', 'back', 'forward', 'last'] },
  // Nothing here was rendered on a server.
  { files: /svelte\/src\/.*\/hydration/, functions: ['set_hydrating'] },
  // The boards replace their state, and never change an object in place.
  { files: /svelte\/src\/internal\/client\/proxy/, functions: ['proxy'], body: 'return value' },
];

/** Left blank: the coach's marks, and the numbers of moves. */
const UNUSED_COMPONENTS = /web\/src\/boards\/(Badge|MoveNumbers|Pointers)\.svelte$/;

function* nodesIn(node) {
  if (typeof node?.type === 'string') yield node;
  for (const child of Object.values(node ?? {})) {
    if (typeof child === 'object') yield* nodesIn(child);
  }
}

/** The name, and the stretch of code to blank out, of each part of a node that a rule lists. */
function cutsIn(node, { members = [], membersBut, functions = [], body }) {
  if (node.type === 'FunctionDeclaration' && functions.includes(node.id.name)) {
    return [{ name: node.id.name, start: node.body.start + 1, end: node.body.end - 1, body }];
  }
  if (node.type !== 'ObjectExpression') return [];
  return node.properties.flatMap(({ key, start }, index) => {
    const end = node.properties[index + 1]?.start ?? node.end - 1;
    const isUnused = membersBut ? !membersBut.includes(key.name) : members.includes(key?.name);
    return isUnused ? [{ name: key.name, start, end }] : [];
  });
}

/** The build fails if a name is not found, so that the list cannot go stale. */
export function leaveOutUnused() {
  const missing = new Map(
    UNUSED.map((rule) => [rule, new Set([...(rule.members ?? []), ...(rule.functions ?? [])])]),
  );
  return {
    name: 'leave-out-unused',
    enforce: 'post',
    load: (id) => (UNUSED_COMPONENTS.test(id) ? '' : null),
    transform(code, id) {
      const rule = UNUSED.find(({ files }) => files.test(id));
      if (!rule) return null;
      const cuts = [...nodesIn(parseAst(code))].flatMap((node) => cutsIn(node, rule));
      for (const { name, start, end, body = '' } of cuts) {
        code = code.slice(0, start) + body.padEnd(end - start) + code.slice(end);
        missing.get(rule).delete(name);
      }
      return code;
    },
    // Svelte's flags are written for Rollup, which follows them further than Vite's bundler does.
    async renderChunk(code) {
      const source = { name: 'source', resolveId: (id) => id, load: () => code };
      const treeshake = { tryCatchDeoptimization: false };
      const shaken = await rollup({ input: 'index.js', plugins: [source], treeshake });
      return (await shaken.generate({})).output[0].code;
    },
    buildEnd(error) {
      const names = [...missing.values()].flatMap((each) => [...each]);
      if (!error && names.length > 0) this.error(`not found, to be left out: ${names.join(', ')}`);
    },
  };
}
