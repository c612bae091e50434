// Runs real builds, two at a time, which also verifies that concurrent builds are isolated.
import { readFile, writeFile } from "node:fs/promises";
import { basename } from "node:path";
import { piCommands, saveRecord } from "@open-pets/support";
import {
  createSampleFailingRecord,
  createSampleReceipt,
  createSampleRecord,
  createSampleScenario,
} from "@open-pets/support/samples";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import movedAnchors from "../src/moved-anchors.json";
import { keywordsBySection } from "../src/search/keywords.ts";
import { computeExtensionDigest } from "../tools/sample-evidence.ts";
import { evidencePath, expectStatus, getMatrixRow, getStatusText, guidePath } from "./site-assertions.ts";
import { createSiteFixture, getNormalizedText } from "./site-fixture.ts";

const piVersion = "1.11.0";
const recordPath = `/integrations/pi/records/pi-${piVersion}-linux-x64/`;

describe.concurrent("before a release", () => {
  test("a rebuild shows a changed record, and an invalid record fails the build with its file name", async () => {
    const digest = await computeExtensionDigest();
    await using site = await createSiteFixture({ records: [createSampleRecord({ digest, piVersion })] });
    expectStatus(site, "verified");
    expect(getStatusText(site)).toMatch(
      /Passed ?Pi 1\.11\.0 on Linux ?Untested ?macOS and Windows.*2 January 2027.*simulated/,
    );
    expect(getMatrixRow(site, piVersion)).toEqual(["Passed", "Untested", "Untested"]);

    const record = createSampleFailingRecord({ digest, piVersion });
    const file = await saveRecord(site.evidenceDirectory, record);
    await site.rebuild();
    expectStatus(site, "failing");
    expect(getMatrixRow(site, piVersion)).toEqual(["Failed", "Untested", "Untested"]);
    expect(getNormalizedText(site.parsePage(recordPath).querySelector("details[open] .reason"))).toBe(
      record.scenarios[0].reason,
    );

    await writeFile(file, (await readFile(file, "utf8")).replace(`"${piVersion}"`, '"latest"'));
    await expect(site.rebuild()).rejects.toThrow(new RegExp(`${basename(file)} is invalid:\\s+piVersion`));
    // The failed build preserves the previous site.
    expect(site.readCard().status).toBe("failing");
  });

  test("the status is planned without records, in a build with a public base path", async () => {
    await using site = await createSiteFixture({}, { base: "/pets" });
    expectStatus(site, "planned");
    expect(site.readCard().tested).toMatchObject({ at: null, runs: [] });
    const schema = "/integrations/pi/openpets.schema.json";
    expect(getNormalizedText(site.parsePage(guidePath).body)).toContain(`"$schema": "https://site.test/pets${schema}"`);
    expect(JSON.parse(site.readText(schema)).properties).toHaveProperty("reactions");
  });

  test("the status is stale if all records have another digest, and only their passes are shown, as earlier", async () => {
    const records = [createSampleRecord({ piVersion }), createSampleFailingRecord({ piVersion: "1.3.0" })];
    await using site = await createSiteFixture({ records });
    expectStatus(site, "stale");
    expect(getStatusText(site)).toMatch(
      /Untested ?Linux, macOS and Windows ?Passed with an earlier build ?Pi 1\.11\.0 on Linux.*simulated/,
    );
    expect(getMatrixRow(site, piVersion)).toEqual(["Passed with an earlier build", "Untested", "Untested"]);
    const guide = site.parsePage(guidePath);
    expect([...guide.querySelectorAll(".ranges .pill")].map(getNormalizedText)).toEqual([
      "Passed with an earlier build on Linux x64",
    ]);
    expect(guide.querySelector('pet-replay, [data-tone="success"]')).toBeNull();
    expect(site.readCard().tested).toMatchObject({
      at: null,
      runs: [],
      earlierRuns: [{ piVersion, digest: records[0].digest, decides: false, evidence: recordPath }],
    });
    expect(site.listPagePaths().filter((path) => path.includes("/records/"))).toEqual([recordPath]);
    expect(getNormalizedText(site.parsePage(recordPath).querySelector("main .pill"))).toBe(
      "Passed with an earlier build",
    );
  });
});

describe("after a release, with a failing record for a newer build", () => {
  const markup = `"'><img src=x id=injected><script id=injected>1</script> &amp; <!-- insert matrix --> **a** {1+1} $&`;
  const markupScenario = createSampleScenario({
    name: "a-working-run",
    title: markup,
    flaky: markup,
    steps: [{ actor: "user", text: markup, pets: { [markup]: markup }, reactions: [markup, "constructor", "editing"] }],
  });
  const foxScenario = createSampleScenario({
    steps: [
      { actor: "user", text: "starts Pi", reactions: ["waving"], pets: { fox: "waving" } },
      { actor: "model", text: "answers", reactions: ["success"], pets: { fox: "success", "snow-owl": "thinking" } },
      { actor: "model", text: "runs the tests", reactions: ["testing"], pets: { default: "testing" } },
      { actor: "user", text: "quits Pi", reactions: [], pets: { default: "testing" } },
    ],
  });
  let site: Awaited<ReturnType<typeof createSiteFixture>>;

  beforeAll(async () => {
    const records = [
      createSampleRecord({
        piVersion,
        os: { name: "linux", release: markup, arch: "x64" },
        desktop: { kind: "app", version: markup },
        ciRun: `https://ci.test/${markup}`,
        scenarios: [markupScenario],
      }),
      createSampleRecord({ piVersion: "1.3.0", os: { name: "macos", release: "25", arch: "arm64" } }),
      createSampleFailingRecord({ piVersion: "1.3.0", os: { name: "macos", release: "25", arch: "x64" } }),
      createSampleRecord({ piVersion, os: { name: "macos", release: "25", arch: "x64" }, scenarios: [foxScenario] }),
      createSampleFailingRecord({ piVersion, digest: await computeExtensionDigest() }),
    ];
    site = await createSiteFixture({
      records,
      receipts: [
        createSampleReceipt(),
        createSampleReceipt({ version: "0.1.1", digest: "b".repeat(64), withdrawnAt: "2027-02-01T00:00:00Z" }),
      ],
    });
  });
  afterAll(() => site?.[Symbol.asyncDispose]());

  test("the release stays supported", () => {
    expectStatus(site, "supported");
    expect(getMatrixRow(site, piVersion)).toEqual(["Passed", "Passed", "Untested"]);
    expect(site.readCard().package.version).toBe("0.1.0");
    expect(site.parsePage(guidePath).querySelector("[data-withdrawn]").dataset.withdrawn).toBe("0.1.1");
  });

  test("each record has a link in the matrix and on the card, and a page", () => {
    const links = [...site.parsePage(evidencePath).querySelectorAll(".matrix a")].map((link) =>
      link.getAttribute("href"),
    );
    expect(links).toHaveLength(4);
    expect(site.readCard().tested.runs.map(({ evidence }) => evidence)).toEqual(links);
    expect(getMatrixRow(site, "1.3.0")[1]).toMatch(/^Passed ?arm64 ?Failed ?x64$/);
  });

  test("a record page lists the real and simulated components, and the sent reactions", () => {
    const getComponentGroups = (path) =>
      [...site.parsePage(path).querySelectorAll(".test-environment > div")].map(getNormalizedText);
    const simulatedPath = "/integrations/pi/records/pi-1.3.0-macos-arm64/";
    expect(getComponentGroups(simulatedPath).map((text) => text.includes("desktop app"))).toEqual([false, true]);
    expect(getComponentGroups(recordPath).map((text) => text.includes("desktop app"))).toEqual([true, false]);
    const sentReactions = [...site.parsePage(simulatedPath).querySelectorAll(".steps code")].map(getNormalizedText);
    expect(sentReactions).toEqual(createSampleScenario().steps.flatMap(({ reactions }) => reactions));
  });

  test("a step says that a pet still shows a reaction only if the step did not send it", () => {
    const page = site.parsePage(`${guidePath}records/pi-${piVersion}-macos-x64/`);
    expect([...page.querySelectorAll(".steps li")].map((step) => step.querySelector("small")?.textContent)).toEqual([
      "Fox waves",
      "Fox shows success and Snow Owl still shows thinking",
      undefined,
      "the pet still shows testing",
    ]);
  });

  test("the home card names the simulated app and the withdrawn version", () => {
    expect(getNormalizedText(site.parsePage("/").querySelector("[data-active]"))).toMatch(
      /simulated.*Version 0\.1\.1 was withdrawn on 1 February 2027\. .*install again/,
    );
    expect(site.readCard().withdrawals).toEqual([
      { version: "0.1.1", withdrawnAt: "2027-02-01T00:00:00Z", reason: null, remove: piCommands.remove },
    ]);
  });

  test("every published anchor of the guide exists, and each moved one also on the troubleshooting page", () => {
    const findMissingIds = (path, ids) => {
      const page = site.parsePage(path);
      return ids.filter((id) => !page.getElementById(id));
    };
    const guideAnchors = `install does-it-work-for-me compatibility if-your-system-has-no-record reactions fewer-bubbles
      limits several-windows-one-pet which-session-needs-me a-pet-of-its-own commands settings
      the-settings-file wsl a-pet-on-another-machine oh-my-pi privacy speech manage-the-install update
      uninstall for-one-project try-it-without-the-app troubleshooting`.split(/\s+/);
    expect(findMissingIds(guidePath, [...guideAnchors, ...movedAnchors, ...keywordsBySection.keys()])).toEqual([]);
    expect(findMissingIds(`${guidePath}troubleshooting/`, movedAnchors)).toEqual([]);
  });

  test("markup in a record is escaped", () => {
    expect(site.listPagePaths().filter((path) => site.parsePage(path).querySelector("#injected"))).toEqual([]);
    expect(site.parsePage(recordPath).querySelector("main dl a").getAttribute("href")).toBe(
      `https://ci.test/${markup}`,
    );
    for (const path of [guidePath, recordPath]) {
      expect(getNormalizedText(site.parsePage(path).querySelector(".steps span"))).toBe(`The user ${markup}`);
      expect(getNormalizedText(site.parsePage(path).querySelector(".steps code"))).toBe(markup);
    }
  });

  test("the #compatibility anchor is in the section on Pi versions", () => {
    expect(site.parsePage(guidePath).querySelector("#compatibility").closest("h2").id).toBe("does-it-work-for-me");
  });

  test("the card has the fields that the desktop app requires", () => {
    const { install, projectInstall, remove } = piCommands;
    expect(site.readCard()).toMatchObject({ id: "pi", name: "Pi", commands: { install, projectInstall, remove } });
    expect(site.readCard().description).toContain("Pi");
    expect(site.listPagePaths()).toContain(site.readCard().guide);
  });

  test("the icon satisfies the desktop app's SVG restrictions", () => {
    const icon = site.readText(site.readCard().icon);
    expect(icon).toMatch(/^<svg xmlns="http:\/\/www\.w3\.org\/2000\/svg".*<path.*<\/svg>\s*$/s);
    const iconWithoutNamespace = icon.replace('"http://www.w3.org/2000/svg"', "");
    expect(iconWithoutNamespace).not.toMatch(/<script|\son\w+\s*=|https?:|file:|javascript:|xlink|href|url\(|\/\//i);
  });
});
