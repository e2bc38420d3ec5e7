packages:
  - packages/*
  - apps/*
  - tooling

# Development tools are declared once, in tooling/package.json, and every package may run them.
publicHoistPattern:
  - "@biomejs/biome"
  - "@changesets/cli"
  - "@types/node"
  - esbuild
  - fast-check
  - turbo
  - typescript
  - vitest

onlyBuiltDependencies:
  - esbuild
updateNotifier: false

# Lets a script set an environment variable on Windows too.
shellEmulator: true
