// The invariants that every scenario must satisfy, in addition to its steps.
import { ScenarioAssertionError } from "../assertion-error.ts";
import { findCanaries } from "../context/canaries.ts";
import type { ScenarioContext } from "../context/context.ts";
import { hasCrashed } from "../context/launch.ts";
import { PipedPi } from "../pi/process.ts";
import { JsonLinesPi } from "../pi/rpc.ts";
import { TerminalPi } from "../pi/terminal.ts";
import { findLeaks } from "./privacy-audit.ts";
import { isAllowedRequest } from "./request-allowlist.ts";

type Violations = Generator<ScenarioAssertionError>;

/** Hundreds of times the extension's normal handler time, so that machine load cannot reach it. */
const maxBlockingMs = 400;
/** The documented 600 ms, plus a margin for Pi's concurrent work. */
const maxShutdownMs = 750;
/** The app's other error codes are not the extension's fault: a new token, an expired lease, an older app. */
const invalidRequestCodes = ["invalid_request", "invalid_version", "invalid_params", "rate_limited"];

function* findBlockingHandlers({ instances }: ScenarioContext): Violations {
  const entries = instances.flatMap(({ timings, wasSuspended }) => (wasSuspended ? [] : timings.entries));
  for (const { event, busyMs, waitedMs, yielded } of entries) {
    if (event === "exit" || event === "stall") continue;
    const handler = `the ${event} handler`;
    if (busyMs > maxBlockingMs) {
      yield new ScenarioAssertionError(`${handler} blocked Pi for ${Math.round(busyMs)} ms`);
    } else if (event !== "session_shutdown" && yielded) {
      yield new ScenarioAssertionError(`${handler} blocked Pi: it awaited I/O or a timer`);
    } else if (busyMs + waitedMs > maxShutdownMs) {
      yield new ScenarioAssertionError(`${handler} delayed Pi by ${Math.round(busyMs + waitedMs)} ms`);
    }
  }
  const stall = entries.find(({ event, busyMs }) => event === "stall" && busyMs > maxBlockingMs);
  if (stall) {
    yield new ScenarioAssertionError(`the extension stalled Pi's event loop for ${Math.round(stall.busyMs)} ms`);
  }
}

function* findPiErrors({ instances, model }: ScenarioContext): Violations {
  if (model.proxiedUrls.length > 0)
    yield new ScenarioAssertionError("Pi tried to contact a host other than loopback", model.proxiedUrls.join("\n"));
  for (const instance of instances) {
    const { pi } = instance;
    if (hasCrashed(instance)) yield new ScenarioAssertionError(`Pi crashed: it exited with ${pi.exitStatus}`);
    const errorMatch =
      pi instanceof TerminalPi && pi.rawOutput.match(/(Extension ".*" error|Failed to load extension).*/);
    if (errorMatch) yield new ScenarioAssertionError("Pi reported an extension error", errorMatch[0]);
    if (!(pi instanceof JsonLinesPi)) continue;
    if (pi.invalidLines.length > 0) {
      yield new ScenarioAssertionError("unexpected output on stdout", pi.invalidLines.join("\n"));
    }
    // Some versions report an internal error with the path `<boundary>` when a session ends mid-turn.
    const error = pi.messages.find(
      ({ type, extensionPath }) => type === "extension_error" && extensionPath !== "<boundary>",
    );
    if (error) yield new ScenarioAssertionError("Pi reported an extension error", JSON.stringify(error));
  }
}

function* findInvalidRequests({ desktop, sandbox }: ScenarioContext): Violations {
  const payloads = desktop.received.map(String).filter(Boolean);
  const service = Object.keys(sandbox.env).some((name) => name.startsWith("OPENPETS_REMOTE_")) ? "remote" : "local";
  const localPayload = service === "remote" && payloads.find((payload) => isAllowedRequest(payload, "local"));
  if (localPayload)
    yield new ScenarioAssertionError("a local request was sent with a remote desktop set", localPayload);
  const disallowedPayload = payloads.find((payload) => !isAllowedRequest(payload, service));
  // The method and the field names stay in `detail`: they may be private data, and the message is recorded.
  if (disallowedPayload)
    yield new ScenarioAssertionError("request has a disallowed method or field", disallowedPayload);
  const errorCode = desktop.errorCodes.find((code) => invalidRequestCodes.includes(code));
  if (errorCode) yield new ScenarioAssertionError(`the desktop rejected a request with ${errorCode}`);
}

function* findUnconsumedOutput({ instances, config, sandbox }: ScenarioContext): Violations {
  // oh-my-pi and third-party packages update widgets of their own.
  const ignoredMethods: unknown[] =
    config.pi.ohMyPi || sandbox.untimedPackages.length > 0 ? ["setWidget", "setStatus"] : [];
  for (const { pi } of instances) {
    if (pi instanceof PipedPi && pi.stderr.trim() !== "") {
      yield new ScenarioAssertionError("unexpected output on stderr", pi.stderr);
    }
    const uiRequest =
      pi instanceof JsonLinesPi &&
      pi.unconsumedMessages.find(
        ({ type, method }) => type === "extension_ui_request" && !ignoredMethods.includes(method),
      );
    if (uiRequest) yield new ScenarioAssertionError("unexpected notification or dialog", JSON.stringify(uiRequest));
  }
}

/**
 * Returns the violated invariants by descending severity; only the first is recorded. Unconsumed output counts only
 * if `haveAllStepsPassed`, because a step that did not run might have consumed it.
 */
export function findViolations(
  context: ScenarioContext,
  sharedFileText: string,
  haveAllStepsPassed: boolean,
): ScenarioAssertionError[] {
  const violations = [
    ...findLeaks(context, sharedFileText),
    ...findBlockingHandlers(context),
    ...findPiErrors(context),
    ...findInvalidRequests(context),
    ...(haveAllStepsPassed ? findUnconsumedOutput(context) : []),
  ];
  return violations.filter(
    (violation, index) => violations.findIndex(({ message }) => message === violation.message) === index,
  );
}

/** Throws if the invariants held vacuously: a canary never reached Pi, or no handler was timed. */
export function verifyInvariantCoverage({ model, canaries, instances }: ScenarioContext, scenarioName: string): void {
  const injectedSources = findCanaries(model.receivedText, canaries);
  const missingSources = Object.keys(canaries).filter((source) => !injectedSources.includes(source));
  if (missingSources.length > 0) {
    throw new Error(
      `Scenario ${scenarioName} injected no canary into the ${missingSources.join(", ")}. The model must call a tool and receive its output.`,
    );
  }
  if (!instances.some(({ timings }) => timings.countEvents("tool_execution_start") > 0)) {
    throw new Error(`The timing probes reported no tool_execution_start event in scenario ${scenarioName}.`);
  }
}
