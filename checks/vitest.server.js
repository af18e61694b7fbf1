export default {
  test: {
    include: ['server/*.test.ts'],
    // Two of these start a server a hundred times.
    testTimeout: 600_000,
    hookTimeout: 120_000,
    maxWorkers: 2,
    reporters: ['default', ['json', { outputFile: 'reports/server.json' }]],
  },
};
