packages:
  - apps/*
  - packages/*
  - examples
  - checks

# Lets `npm start` and `npm test` work in a fresh clone, with no install step.
verifyDepsBeforeRun: install

ignoredBuiltDependencies:
  - esbuild
