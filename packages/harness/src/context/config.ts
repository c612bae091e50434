import type { RunningApp } from "@open-pets/fakes/running-app";
import type { Tarball } from "@open-pets/tooling/tarball";
import type { Fixtures } from "../fixtures/prepare.ts";
import type { Mode } from "../pi/modes.ts";
import type { PiCli } from "../pi/obtain.ts";

export interface Packages {
  extension: Tarball;
  client: Tarball;
  /** All dependencies of `extension`, normally including `client`. */
  dependencies: Tarball[];
  /** True if `extension` was passed in, and false if it was built from the checkout. */
  isPrebuilt: boolean;
}

/** The configuration that all scenarios on one Pi version share. */
export interface SuiteConfig {
  pi: PiCli;
  fixtures: Fixtures;
  registryUrl: string;
  compileCacheDirectory: string;
  signal: AbortSignal;
  /** The packages under test, for the install steps that need their files. */
  packages?: Packages;
  /** The root of a sandbox in which the extension is installed. */
  installedRoot?: string;
  runningApp?: RunningApp;
}

/** The initial state of one scenario's context. */
export interface ContextOptions {
  /** The mode of a Pi whose start step specifies none. Defaults to `rpc`. */
  mode?: Mode;
  /** `false` starts without the extension. By default Pi loads the suite's shared `pi install npm:…` result. */
  installed?: false;
  /** `false` starts with the desktop stopped and no discovery file. */
  desktopOpen?: false;
  /** The home directory, relative to the sandbox root. Defaults to that root. */
  homeName?: string;
  env?: Record<string, string>;
  /** Merged into Pi's `settings.json`. */
  piSettings?: Record<string, unknown>;
  /** Pi's initial retry backoff. */
  retryDelayMs?: number;
  /** Replaces the default timeout of each step. */
  stepTimeoutMs?: number;
}
