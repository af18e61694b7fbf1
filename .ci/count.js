// Adds up the test reports and the steps of .ci/run, given as "STATUS:COMMAND".
import { existsSync, readdirSync, readFileSync } from 'node:fs';

function countVitest({ numPassedTests, numFailedTests, testResults }) {
  // A file that cannot even be loaded has no tests to count as failed.
  const broken = testResults.filter(
    ({ status, assertionResults }) => status === 'failed' && assertionResults.length === 0,
  );
  return [numPassedTests, numFailedTests + broken.length];
}

const countPlaywright = ({ stats }) => [stats.expected, stats.unexpected + stats.flaky];

const REPORTS = {
  'npm test': { name: 'unit.json', count: countVitest },
  'npm run test:install': { name: 'install.json', count: countVitest },
  'npm run test:server': { name: 'server.json', count: countVitest },
  'npm run test:e2e': { name: 'e2e.json', count: countPlaywright },
  'npm run test:browsers --prefix apps/web': { name: 'browsers.json', count: countPlaywright },
};

const inside = (parent) => readdirSync(parent).map((name) => `${parent}/${name}`);
const workspaces = [...inside('apps'), ...inside('packages'), 'examples', 'checks'];

const add = (counts) => counts.reduce(([a, b], [c, d]) => [a + c, b + d], [0, 0]);

function countTests({ name, count }) {
  const files = workspaces.map((folder) => `${folder}/reports/${name}`).filter(existsSync);
  return add(files.map((file) => count(JSON.parse(readFileSync(file, 'utf8')))));
}

function countStep(step) {
  const [, status, command] = /^(\d+):(.*)$/.exec(step);
  const report = REPORTS[command];
  const [passed, failed] = report ? countTests(report) : [status === '0' ? 1 : 0, 0];
  if (status === '0' && passed > 0) return [passed, failed];
  console.log(`Failed: ${command}`);
  return [passed, Math.max(failed, 1)];
}

const [passed, failed] = add(process.argv.slice(2).map(countStep));
console.log(`${passed} passed, ${failed} failed`);
process.exitCode = failed === 0 ? 0 : 1;
