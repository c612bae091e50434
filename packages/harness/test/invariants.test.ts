import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import { afterAll, beforeAll, expect, test } from "vitest";
import { runScenario } from "../src/runner/scenario.ts";
import { install, model, pet, pi, remote, terminal, tools, user } from "../src/steps/index.ts";
import { createBrokenPackage, createFaultScenario } from "./broken-package.ts";
import { createSuiteConfig } from "./suite-config.ts";

const resources = new AsyncDisposableStack();
let config: Parameters<typeof runScenario>[1];

beforeAll(async () => {
  config = await createSuiteConfig(resources, resources.use(await createBrokenPackage()).tarball);
});
afterAll(() => resources.disposeAsync());

const getFailureReason = async (scenario) => (await runScenario(scenario, config)).result.reason;

test.concurrent.each([
  ["blocks in shutdown", /^the session_shutdown handler blocked Pi for \d+ ms$/],
  ["waits in shutdown", /^the session_shutdown handler delayed Pi by \d+ ms$/],
  ["blocks as the process exits", /^the process exit handler blocked Pi for \d+ ms$/],
  ["blocks in a handler", /^the agent_start handler blocked Pi for \d+ ms$/],
  ["awaits in a handler", "the tool_call handler blocked Pi: it awaited I/O or a timer"],
  ["busy-waits after each tool", /^the extension stalled Pi's event loop for \d+ ms$/],
  ["blocks in many steps after a read", /^the extension stalled Pi's event loop for \d+ ms$/],
  ["leaks to the desktop", "canary leaked from the tool arguments to the desktop"],
  ["leaks to the log", "canary leaked from the tool output to the debug log"],
  ["leaks in a shared file", "canary leaked from the tool arguments to the shared session files"],
  ["leaks in a shared file's name", "canary leaked from the tool arguments to the shared session files"],
  ["leaks its working directory", "home directory path leaked to the shared session files"],
  ["leaks the token in a shared file", "desktop token leaked to the shared session files"],
  ["leaks from a socket's client", "canary leaked from the tool arguments to the coordinator's socket"],
  ["leaks from a socket's server", "canary leaked from the tool arguments to the coordinator's socket"],
  ["leaks its working directory on a socket", "home directory path leaked to the coordinator's socket"],
  ["leaks the discovery file's path on a socket", "discovery file path leaked to the coordinator's socket"],
  ["leaks the token on a socket", "desktop token leaked to the coordinator's socket"],
  ["sends its pid", "request has a disallowed method or field"],
  ["sends invalid params", "the desktop rejected a request with invalid_params"],
  ["sends an extra reaction", "unexpected reaction after the last step: success"],
  ["rejects unhandled", "Pi crashed: it exited with code 1"],
  ["throws", "Pi reported an extension error"],
  ["prints to stdout", "unexpected output on stdout"],
  ["prints to stderr", "unexpected output on stderr"],
  ["notifies", "unexpected notification or dialog"],
])("an extension that %s fails for that reason", async (fault, reason) => {
  expect(await getFailureReason(createFaultScenario(fault))).toMatch(reason);
});

test.concurrent.each([
  ["leaks the remote token on a socket", "desktop token leaked to the coordinator's socket"],
  ["ignores the remote desktop", "a local request was sent with a remote desktop set"],
])("with a remote desktop, an extension that %s fails for that reason", async (fault, reason) => {
  const { steps, ...scenario } = createFaultScenario(fault);
  expect(await getFailureReason({ ...scenario, steps: [remote.pairClient(), ...steps] })).toBe(reason);
});

test.concurrent("a pose that outlasts its badge fails the scenario, and an assertion on what the pet shows", async () => {
  const { steps, ...scenario } = createFaultScenario("waves instead of clearing a pose");
  const allSteps = [...steps, pet.expectReaction("thinking"), pet.expectReaction("waving")];
  expect(await getFailureReason({ ...scenario, steps: allSteps })).toMatch(/^a pet was left busy: .+ shows thinking$/);
  expect(await getFailureReason({ ...scenario, steps: [...allSteps, pet.expectStableReaction("waving")] })).toBe(
    "expected the pet to still show waving, but its pose is thinking",
  );
});

test.concurrent("an extension that leaks in the doctor's report fails for that reason", async () => {
  const lastSteps = [user.sendCommand("/openpets doctor"), pi.expectResponse(["Report"])];
  expect(await getFailureReason(createFaultScenario("none", { lastSteps }))).toBe(
    "canary leaked from the tool arguments to the output of /openpets",
  );
});

test.concurrent("an extension that throws in the terminal fails for that reason", async () => {
  const runSteps = [terminal.sendPrompt(), model.callTools(tools.readFile), model.sendReply(), pi.waitForRunEnd()];
  const steps = [user.startPi(), terminal.waitUntilReady(), runSteps, terminal.quitPi()];
  const scenario = { ...createFaultScenario("throws"), mode: "tui", skipStatusCheckReason: "It sends nothing.", steps };
  expect(await getFailureReason(scenario)).toBe("Pi reported an extension error");
});

test.concurrent("a package in a local directory gets every dependency, and not only the client", async () => {
  const otherPackage = { manifest: { name: "other" }, files: new Map([["index.js", Buffer.from("")]]) };
  const { extension, dependencies } = config.packages;
  const entry = Buffer.from(`import "other";\n${extension.files.get("dist/extension.js")}`);
  const packages = {
    extension: { ...extension, files: new Map(extension.files).set("dist/extension.js", entry) },
    dependencies: [...dependencies, otherPackage],
  };
  const { steps, ...scenario } = createFaultScenario("none");
  const loadSteps = [install.unpackPackage("package"), user.startPi({ args: ["-e", "../package/dist/extension.js"] })];
  const attempt = await runScenario(
    { ...scenario, installed: false, steps: [loadSteps, ...steps.slice(1)] },
    { ...config, packages },
  );
  expect(attempt.diagnosis).toBeUndefined();
});

test.concurrent("no invariant is violated by leases, or by a stall in another extension", async () => {
  const stallingExtension = join(config.fixtures.companionExtension, "..", "stalls.mjs");
  const blockingCode = "Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 1300)";
  await writeFile(
    stallingExtension,
    `export default (pi) => pi.on("agent_start", () => void setImmediate(() => ${blockingCode}));`,
  );
  const { steps, ...scenario } = createFaultScenario("uses leases");
  const startStep = user.startPi({ args: ["-e", stallingExtension] });
  expect(await getFailureReason({ ...scenario, steps: [startStep, ...steps.slice(1)] })).toBeUndefined();
});

test.concurrent("an unconsumed dialog is not reported if an earlier step failed", async () => {
  const openDialogSteps = [user.startPi(), user.sendPrompt(), model.callTools(tools.invokeWithDialog("dispatch"))];
  const waitForDialogStep = {
    run: (context) => context.waitUntil("confirm dialog", () => context.activeInstance.pi.stdout.includes('"confirm"')),
  };
  const steps = [...openDialogSteps, waitForDialogStep, pet.expectReaction("waiting"), user.confirmDialog()];
  expect(await getFailureReason({ ...createFaultScenario("sends thinking during a dialog"), steps })).toBe(
    "expected waiting, but the pet showed thinking",
  );
});
