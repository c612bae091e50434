import { findRunningApp } from "@open-pets/fakes/running-app";
import { computeDigest, type Evidence, loadEvidence, type ScenarioResult } from "@open-pets/support";
import { PreconditionError } from "@open-pets/tooling/program";
import { readTarball } from "@open-pets/tooling/tarball";
import pLimit from "p-limit";
import semver from "semver";
import { resolveNodeRuntime } from "../pi/node-runtime.ts";
import { obtainPi, type PiCli } from "../pi/obtain.ts";
import { diffRecords } from "../recording/changes.ts";
import { collectRunMetadata, createRecord, findPreviousRecord, getReusableResults } from "../recording/record.ts";
import { createRecorder } from "../recording/recorder.ts";
import type { ScenarioRun } from "../runner/result.ts";
import { servePackage } from "../runner/serve-package.ts";
import { runSuite, scenarioConcurrency } from "../runner/suite.ts";
import { describeCurrentSuite, verifyFingerprints } from "../suite/describe.ts";
import type { Options } from "./options.ts";
import type { Outcome, PiRun } from "./outcome.ts";
import { type CliContext, resolvePiSpecs, runOnEachPi } from "./pi-matrix.ts";
import { formatResultLine } from "./report.ts";

const emptyEvidence: Evidence = { suite: undefined, records: [], receipts: [] };

/** Runs the selected scenarios on each selected Pi. Saves each record as soon as its Pi has finished. */
export async function runSmokeTest(options: Options, context: CliContext): Promise<Outcome> {
  const { signal, progress, evidenceRoot } = context;
  // Loaded first, so that an invalid record is reported before the scenarios run.
  const evidence = options.record || options.missing ? await loadEvidence(evidenceRoot) : emptyEvidence;
  const runningApp = options.desktop === "running" ? await findRunningApp() : undefined;
  const prebuiltTarball = options.tarball === undefined ? undefined : await readTarball(options.tarball);
  const node = options.nodePath === undefined ? undefined : await resolveNodeRuntime(options.nodePath, signal);

  // With the real app, scenarios run serially so that a person can follow them.
  const limiter = pLimit(runningApp ? 1 : scenarioConcurrency);
  // The next Pi's scenarios fill the slots that the previous Pi's last scenarios leave free.
  const piConcurrency = runningApp ? 1 : 2;

  progress.show("Resolving Pi");
  const piSpecs = await resolvePiSpecs(options, signal);
  const pisBySpec = new Map<string, Promise<PiCli>>();
  const onInstall = (version: string): void => progress.print(`Installing Pi ${version} into .tools, once`);
  // Uses `limiter`, so that no install competes with an exclusive retry.
  const obtainPiOnce = (piSpec: string): Promise<PiCli> =>
    pisBySpec.getOrInsertComputed(piSpec, () => limiter(obtainPi, piSpec, signal, { node, onInstall }));
  // Rejects an invalid `--pi` before the build.
  if (piSpecs.length === 1 && !options.missing) await Promise.all(piSpecs.map(obtainPiOnce));

  progress.show("Packing the extension");
  await using served = await servePackage(prebuiltTarball, signal);
  const { packages, registryUrl } = served;
  const metadata = await collectRunMetadata(
    {
      digest: computeDigest(packages.extension.files, packages.client.files),
      suite: describeCurrentSuite(options.scenarios),
      nodeVersion: node?.version ?? process.versions.node,
      clientVersion: packages.client.manifest.version,
      desktop: runningApp ? { kind: "app", version: runningApp.version } : { kind: "stand-in" },
    },
    signal,
  );
  const printWarning = (message: string): void => progress.print(message);
  const saveRecord = options.record ? createRecorder(evidence, metadata, { evidenceRoot, printWarning }) : undefined;

  const getPreviousRecord = (piVersion: string) => findPreviousRecord(evidence.records, piVersion, metadata.digest);
  const getReusedResults = (piVersion: string): ScenarioResult[] =>
    options.missing ? getReusableResults(getPreviousRecord(piVersion), metadata) : [];
  /** If true, that Pi is not even installed. */
  const hasAllResults = (piSpec: string): boolean =>
    options.scenarios.length > 0 &&
    semver.valid(piSpec) !== null &&
    getReusedResults(piSpec).length === options.scenarios.length;

  async function runMissingScenarios(pi: PiCli, reusedResults: ScenarioResult[]): Promise<ScenarioRun[]> {
    const selectedScenarios = pi.ohMyPi ? options.ohMyPiScenarios : options.scenarios;
    if (selectedScenarios.length === 0)
      throw new PreconditionError("No scenario of --only applies to this --pi, so nothing was tested.");
    const scenarios = selectedScenarios.filter(({ name }) => !reusedResults.some((result) => result.name === name));
    if (scenarios.length === 0) return [];
    verifyFingerprints(metadata.suite, scenarios, pi.version);
    let finishedCount = 0;
    function onFinished({ result }: ScenarioRun): void {
      const isFailedOrFlaky = result.result === "failed" || result.flaky !== undefined;
      if (isFailedOrFlaky || piSpecs.length === 1) progress.print(formatResultLine(pi.version, result));
      progress.show(`Pi ${pi.version}: ${++finishedCount}/${scenarios.length} scenarios`);
    }
    progress.show(`Pi ${pi.version}: installing the extension`);
    const runOptions = { limiter, onFinished, isRecorded: options.record && !pi.standalone && !pi.ohMyPi };
    return runSuite(scenarios, { pi, signal, packages, runningApp, registryUrl }, runOptions);
  }

  async function runOnPi(piSpec: string, index: number): Promise<PiRun> {
    const pi = hasAllResults(piSpec) ? undefined : await obtainPiOnce(piSpec);
    // Prefetches the next Pi. Its own `runOnPi` call reports any error.
    const nextSpec = piSpecs[index + piConcurrency];
    if (nextSpec !== undefined && !hasAllResults(nextSpec)) obtainPiOnce(nextSpec).catch(() => {});

    const piVersion = pi?.version ?? piSpec;
    // Records describe the npm build, so a standalone Pi or oh-my-pi neither reads nor writes one.
    const standalone = pi?.standalone ?? false;
    const isOhMyPi = pi?.ohMyPi !== undefined;
    const isUnrecorded = standalone || isOhMyPi;
    const previousRecord = isUnrecorded ? undefined : getPreviousRecord(piVersion);
    const reusedResults = isUnrecorded ? [] : getReusedResults(piVersion);
    const scenarioRuns = pi ? await runMissingScenarios(pi, reusedResults) : [];
    signal.throwIfAborted();
    const newResults = scenarioRuns.map(({ result }) => result);
    const suite = isOhMyPi ? describeCurrentSuite(options.ohMyPiScenarios) : metadata.suite;
    const runRecord = createRecord({ ...metadata, suite }, piVersion, { newResults, reusedResults, previousRecord });
    const { record = runRecord, file } = (isUnrecorded ? undefined : await saveRecord?.(runRecord)) ?? {};
    return {
      piSpec,
      standalone,
      isOhMyPi,
      hasCustomNode: node !== undefined,
      record,
      scenarioRuns,
      reusedResultCount: reusedResults.length,
      changes: options.record && previousRecord ? diffRecords(previousRecord, record) : undefined,
      file,
    };
  }

  return await runOnEachPi(piSpecs, piConcurrency, context, runOnPi).finally(() =>
    Promise.allSettled(pisBySpec.values()),
  );
}
