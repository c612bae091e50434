import { cp, glob, mkdir, readFile, writeFile } from "node:fs/promises";
import { delimiter, join } from "node:path";
import { computeDigest, findVariant, loadCurrentSuite } from "@open-pets/support";
import { checkoutRoot, evidenceRoot, extensionDirectory } from "@open-pets/tooling/checkout";
import { packClient } from "@open-pets/tooling/dependencies";
import { linkNodeModules } from "@open-pets/tooling/link-node-modules";
import { packExtension } from "@open-pets/tooling/pack-extension";
import { packFromSource } from "@open-pets/tooling/pack-source";
import { createTempDirectory } from "@open-pets/tooling/temp-directory";
import { execa } from "execa";
import { expect, onTestFinished, test, vi } from "vitest";
import { minPiVersion, model, pet, pi, selectByPiVersion, terminal, tools, user, withPi } from "../src/steps/index.ts";
import { describeCurrentSuite, verifyFingerprints } from "../src/suite/describe.ts";

const createScenario = (steps, overrides = {}) => ({
  name: "one",
  title: "One",
  steps: [user.startPi(), steps],
  ...overrides,
});
const describeScenario = (...args) => describeCurrentSuite([createScenario(...args)]).scenarios[0];
const getFingerprint = (steps, overrides, piVersion = "1.11.0") =>
  findVariant(describeScenario(steps, overrides), piVersion).fingerprint;

test("suite.json matches the current scenarios; if not, run: zx scripts/pi-smoke.mjs --update-suite", async () => {
  // In a separate process, because Vitest transforms function source, which fingerprints include.
  const program =
    'import("./src/suite/describe.ts").then(({ describeCurrentSuite }) => console.log(describeCurrentSuite().id))';
  const { stdout } = await execa("node", ["--eval", program], { cwd: join(import.meta.dirname, "..") });
  expect((await loadCurrentSuite(evidenceRoot))?.id).toBe(stdout);
});

test.each([
  ["a reaction", pet.expectReaction("idle"), pet.expectReaction("error")],
  ["a maximum delay", pet.expectReaction("idle", { maxDelayMs: 100 }), pet.expectReaction("idle", { maxDelayMs: 900 })],
  ["a forbidden substring", pi.expectResponse(["a"], ["b"]), pi.expectResponse(["a"], ["c"])],
  ["a pattern", terminal.expectNoOutput(/a/), terminal.expectNoOutput(/b/)],
  ["a tool's command", model.callTools(tools.runShell("runs", "a")), model.callTools(tools.runShell("runs", "b"))],
  ["the target Pi", withPi("A", user.sendPrompt()), withPi("B", user.sendPrompt())],
  ["the order", [user.sendPrompt(), user.abortRun()], [user.abortRun(), user.sendPrompt()]],
  ["a function argument", pi.expectResponse(() => ["a"]), pi.expectResponse(() => ["b"])],
  ["the source of an inline step", { run: () => 1 }, { run: () => 2 }],
])("a scenario's fingerprint depends on %s", (_label, steps, changedSteps) => {
  expect(getFingerprint(steps)).not.toBe(getFingerprint(changedSteps));
});

test("a fingerprint depends on the scenario's options, and not on labels, scheduling or comments", () => {
  expect(getFingerprint([], { env: { A: "1" } })).not.toBe(getFingerprint([]));
  expect(getFingerprint([], { title: "Other", slow: true, needsPi: minPiVersion.settledEvent })).toBe(
    getFingerprint([]),
  );
  expect(getFingerprint(model.callTools(tools.runShell("runs", "a")))).toBe(
    getFingerprint(model.callTools(tools.runShell("starts", "a"))),
  );
  const createCommentedStep = (comment) => ({ run: new Function(`// ${comment}\nreturn 1`) });
  expect(getFingerprint(createCommentedStep("this"))).toBe(getFingerprint(createCommentedStep("that")));
});

test("a change for some Pi versions preserves the fingerprint on the others", () => {
  const createVersionedSteps = (reaction) =>
    selectByPiVersion(minPiVersion.settledEvent, [pet.expectReaction("success")], [pet.expectReaction(reaction)]);
  expect(describeScenario(createVersionedSteps("idle")).variants.map((variant) => variant.fromPi)).toEqual([
    "0.0.0",
    minPiVersion.settledEvent,
  ]);
  expect(getFingerprint(createVersionedSteps("idle"))).toBe(getFingerprint(createVersionedSteps("error")));
  expect(getFingerprint(createVersionedSteps("idle"), {}, "0.74.0")).not.toBe(
    getFingerprint(createVersionedSteps("error"), {}, "0.74.0"),
  );
});

test("a scenario that branches on a version outside minPiVersion is rejected", () => {
  const scenarios = [createScenario(selectByPiVersion("99.0.0", [pet.expectReaction("idle")]))];
  expect(() => verifyFingerprints(describeCurrentSuite(scenarios), scenarios, "99.0.0")).toThrow(
    "Take its Pi versions from `minPiVersion`",
  );
});

test("the suite records each actor and each pet's required reactions, and omits optional ones", () => {
  const steps = [
    ...withPi("B", user.sendPrompt()),
    pet.expectReaction("thinking", { petId: "fox", optionalPreceding: ["idle"] }),
  ];
  expect(describeScenario(steps).variants[0].steps[1]).toEqual({
    actor: "user",
    text: expect.any(String),
    pi: "B",
    reactions: ["thinking"],
    pets: { fox: "thinking" },
  });
});

test("rewording every comment in the extension keeps its digest", async () => {
  const signal = new AbortController().signal;
  await using root = await createTempDirectory("reworded ");
  const directory = join(root.path, "packages", "pi");
  await mkdir(directory, { recursive: true });
  await cp(extensionDirectory, directory, { recursive: true, filter: (path) => !path.endsWith("node_modules") });
  await cp(join(checkoutRoot, "pnpm-workspace.yaml"), join(root.path, "pnpm-workspace.yaml"));
  await linkNodeModules(checkoutRoot, root.path, { isPartialCopy: true });
  vi.stubEnv("PATH", join(extensionDirectory, "node_modules", ".bin") + delimiter + process.env.PATH);
  onTestFinished(() => void vi.unstubAllEnvs());
  for await (const file of glob(join(directory, "src/**/*.ts"))) {
    await writeFile(file, (await readFile(file, "utf8")).replace(/^(\s*(?:\/\*\*|\/\/)) /gm, "$1 Reworded: "));
  }
  const [originalPackage, rewordedPackage, client] = await Promise.all([
    packExtension(signal),
    packFromSource(directory, signal, root.path),
    packClient(signal),
  ]);
  expect(
    Buffer.concat([...rewordedPackage.files].flatMap(([path, code]) => (path.endsWith(".js") ? code : []))).toString(),
  ).toContain("Reworded");
  expect(computeDigest(rewordedPackage.files, client.files)).toBe(computeDigest(originalPackage.files, client.files));
});
