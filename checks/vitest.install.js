export default {
  test: {
    include: ['install/*.test.ts'],
    // Each of these installs and builds from nothing.
    testTimeout: 600_000,
    hookTimeout: 600_000,
    reporters: ['default', ['json', { outputFile: 'reports/install.json' }]],
  },
};
