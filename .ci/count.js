// Adds up the test reports and the steps of .ci/run, given as "STATUS:COMMAND".
import { existsSync, readdirSync, readFileSync } from 'node:fs';

const MOST_CHARACTERS = 800;

function countVitest({ numPassedTests, testResults }) {
  const failures = testResults.flatMap(({ name, status, assertionResults }) => {
    const failed = assertionResults.filter((test) => test.status === 'failed');
    // A file that cannot even be loaded has no tests to count as failed.
    if (status === 'failed' && failed.length === 0) return [name];
    return failed.map(
      ({ fullName, failureMessages }) => `${name}: ${fullName}\n${failureMessages[0]}`,
    );
  });
  return { passed: numPassedTests, failures };
}

function failuresIn({ suites = [], specs = [] }) {
  const own = specs.flatMap(({ file, title, tests }) =>
    tests
      .filter(({ status }) => status === 'unexpected' || status === 'flaky')
      .map(
        ({ projectName, results }) =>
          `${file}: ${title} (${projectName})\n${results[0].error?.message}`,
      ),
  );
  return [...own, ...suites.flatMap(failuresIn)];
}

const countPlaywright = (report) => ({
  passed: report.stats.expected,
  failures: failuresIn(report),
});

const REPORTS = {
  'npm test': { name: 'unit.json', count: countVitest },
  'npm run test:long': { name: 'long.json', count: countVitest },
  'npm run test:install': { name: 'install.json', count: countVitest },
  'npm run test:server': { name: 'server.json', count: countVitest },
  'npm run test:e2e': { name: 'e2e.json', count: countPlaywright },
  'npm run test:browsers --prefix apps/web': { name: 'browsers.json', count: countPlaywright },
};

const inside = (parent) => readdirSync(parent).map((name) => `${parent}/${name}`);
const workspaces = [...inside('apps'), ...inside('packages'), 'examples', 'checks'];

const add = (counts) => ({
  passed: counts.reduce((sum, { passed }) => sum + passed, 0),
  failures: counts.flatMap(({ failures }) => failures),
});

function countTests({ name, count }) {
  const files = workspaces.map((folder) => `${folder}/reports/${name}`).filter(existsSync);
  return add(files.map((file) => count(JSON.parse(readFileSync(file, 'utf8')))));
}

function countStep(step) {
  const [, status, command] = /^(\d+):(.*)$/.exec(step);
  const report = REPORTS[command];
  const count = report ? countTests(report) : { passed: status === '0' ? 1 : 0, failures: [] };
  const isExplained = (status === '0' && count.passed > 0) || count.failures.length > 0;
  return isExplained ? count : { ...count, failures: [command] };
}

const { passed, failures } = add(process.argv.slice(2).map(countStep));
// A long log is often cut to its end, so the failures are named again here.
for (const failure of failures) console.log(`Failed: ${failure.slice(0, MOST_CHARACTERS)}\n`);
console.log(`${passed} passed, ${failures.length} failed`);
process.exitCode = failures.length === 0 ? 0 : 1;
