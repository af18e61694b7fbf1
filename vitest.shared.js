const conditions = ['@inarow/source', 'module', 'node', 'development|production'];

/** The vitest settings that every package starts from. */
export default {
  ssr: { resolve: { conditions } },
  test: {
    include: ['{src,test}/**/*.test.{ts,tsx}'],
    // Only a guard against hangs: no test asserts on speed.
    testTimeout: 120_000,
    hookTimeout: 120_000,
    reporters: ['default', ['json', { outputFile: 'reports/unit.json' }]],
  },
};
