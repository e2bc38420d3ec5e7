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

# ssh2 works without its native parts, which would need a compiler.
ignoredBuiltDependencies:
  - ssh2
ignoredOptionalDependencies:
  - cpu-features
  - nan

updateNotifier: false

# Lets a script set an environment variable on Windows too.
shellEmulator: true
