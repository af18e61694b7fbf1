// Compares the public API of the library in the current folder with its committed reports, so that
// a change to it shows in a diff. With --update, it rewrites them.
import { Extractor, ExtractorConfig } from '@microsoft/api-extractor';
import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';

const PRIVATE_ENTRY = /^\.\/(internal|catalogue)\b/;

const packageJsonFullPath = resolve('package.json');
const { exports } = JSON.parse(readFileSync(packageJsonFullPath, 'utf8'));

for (const [entry, { types }] of Object.entries(exports)) {
  if (PRIVATE_ENTRY.test(entry)) continue;
  const config = ExtractorConfig.prepare({
    packageJsonFullPath,
    configObject: {
      projectFolder: resolve(),
      mainEntryPointFilePath: resolve(types),
      compiler: { tsconfigFilePath: resolve('tsconfig.build.json') },
      newlineKind: 'lf',
      apiReport: {
        enabled: true,
        reportFileName: entry === '.' ? 'index' : entry.slice('./'.length),
        reportFolder: resolve('api'),
        reportTempFolder: resolve('reports/api'),
      },
      messages: {
        extractorMessageReporting: {
          default: { logLevel: 'warning' },
          'ae-missing-release-tag': { logLevel: 'none' },
          'ae-undocumented': { logLevel: 'none' },
          'ae-forgotten-export': { logLevel: entry === '.' ? 'error' : 'none' },
        },
      },
    },
  });
  const { succeeded } = Extractor.invoke(config, { localBuild: process.argv.includes('--update') });
  if (!succeeded) {
    console.error('If the API was meant to change, run `npm run api` and commit the reports.');
    process.exitCode = 1;
  }
}
