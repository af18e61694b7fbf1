packages:
  - apps/*
  - packages/*
  - examples
  - checks

# Lets `npm start` and `npm test` work in a fresh clone, with no install step.
verifyDepsBeforeRun: install

ignoredBuiltDependencies:
  - esbuild

overrides:
  # Later versions depend on a package that needs Node 22.
  light-my-request: 6.6.0
