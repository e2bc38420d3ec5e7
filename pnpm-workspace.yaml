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

# ssh2 works without its native parts, which would need a compiler. The other two only check or greet.
ignoredBuiltDependencies:
  - "@swc/core"
  - protobufjs
  - ssh2
ignoredOptionalDependencies:
  - cpu-features
  - nan

# The command bundles Azure's SDK, and later versions of its parts need Node 22.
overrides:
  "@azure/abort-controller": 2.1.2
  "@azure/core-auth": 1.10.1
  "@azure/core-client": 1.10.1
  "@azure/core-http-compat": 2.3.1
  "@azure/core-paging": 1.6.2
  "@azure/core-rest-pipeline": 1.22.2
  "@azure/core-tracing": 1.3.1
  "@azure/core-util": 1.13.1
  "@azure/core-xml": 1.5.0
  "@azure/logger": 1.3.0
  "@azure/storage-common": 12.3.0
  "@typespec/ts-http-runtime": 0.3.2

updateNotifier: false

# Lets a script set an environment variable on Windows too.
shellEmulator: true
