packages:
  - packages/*
  - scripts
  - web

# `pi install git:…` runs npm on the root manifest, which dev dependencies would slow.
# So scripts/ declares the repository-wide tools, and they are hoisted to the root.
publicHoistPattern:
  - "@biomejs/biome"
  - "@changesets/cli"
  - knip
  - zx

# With Pi's `npmCommand` set to pnpm, `pi install git:…` runs `pnpm install` here. These settings limit it to the root's
# three dependencies. To install the workspace, run `pnpm install -r`.
recursiveInstall: false
# The default starts an install before `pnpm run`. It would not be recursive, which unlinks the hoisted tools.
verifyDepsBeforeRun: warn
# Pi passes this value. With another in the lockfile, pnpm would resolve the whole workspace again.
autoInstallPeers: false
# Verification downloads 50 MB of metadata for the whole lockfile. scripts/setup enables it for our own installs.
trustLockfile: true
overrides:
  # An optional peer, of 34 MB.
  valibot>typescript: "-"

catalog:
  # The pinned Pi: the harness's default, and the source of the extension's types.
  "@earendil-works/pi-coding-agent": 1.12.0
  "@types/node": ^26.6.13
  "@types/semver": ^7.8.0
  fast-check: ^5.0.1
  semver: ^7.8.6
  typescript: ^7.1.2
  vitest: ^5.1.2
  zod: ^4.7.3

# pnpm adds a Pi that is pinned on its first day to `minimumReleaseAgeExclude`. This removes it with the next pin.
minimumReleaseAgeExcludePrune: true

allowBuilds:
  protobufjs: false

permissions:
  tsdown:
    skills: false
