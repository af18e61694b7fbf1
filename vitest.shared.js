const conditions = ['@inarow/source', 'module', 'node', 'development|production'];

/** The vitest settings that every package starts from. */
const shared = {
  ssr: { resolve: { conditions } },
  test: {
    include: ['{src,test}/**/*.test.{ts,tsx}'],
    // Only a guard against hangs: no test asserts on speed.
    testTimeout: 120_000,
    hookTimeout: 120_000,
    reporters: ['default', ['json', { outputFile: 'reports/unit.json' }]],
  },
};

export default shared;

/**
 * The files that a run in this `--mode` takes. `slow` lists, by mode, those that `npm test` leaves out:
 * `server` for long games through running servers, and `long` for the other slow tests.
 */
export const splitting = (slow, mode) =>
  mode in slow
    ? {
        include: slow[mode],
        reporters: ['default', ['json', { outputFile: `reports/${mode}.json` }]],
      }
    : { exclude: Object.values(slow).flat() };

/**
 * Settings for tests that spend their time searching. Vitest's own loader turns every use of an
 * import into a property lookup, which makes a search about three times as slow, so these are loaded
 * by Node. They also share a process, in which the searches stay compiled. The price is that such a
 * test cannot mock or reset a module, and must put back any global that it changes.
 */
export const native = {
  test: {
    ...shared.test,
    isolate: false,
    // A larger young generation means fewer collections of the states that a search copies.
    execArgv: ['--import', 'tsx', '--conditions=@inarow/source', '--max-semi-space-size=64'],
    experimental: { viteModuleRunner: false, nodeLoader: false },
  },
};
