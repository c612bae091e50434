import { createServer } from "node:http";
import { pinnedPiVersion } from "@open-pets/support";
import { listenOnLoopback } from "@open-pets/tooling/loopback";
import { expect, test } from "vitest";
import { noArtifacts } from "./clone.ts";
import { createProjectClone } from "./project-clone.ts";
import { useSharedRegistry } from "./proxy.ts";

const registry = useSharedRegistry();

test("a rehearsal goes from verified to supported in real Pi, and changes nothing", async () => {
  const clone = await createProjectClone(registry.getUrl());
  await clone.forgeRecords();
  // A git-ignored file, which must not reach the tarball.
  await clone.writeFiles({ "packages/pi/dist/stale.js": "" });
  await clone.commitAll();
  const getGitStatus = () => clone.runGit("status", "--porcelain=v2", "--branch", "--ignored");
  const initialStatus = await getGitStatus();

  // A rehearsal uses only loopback, so it must bypass a configured proxy. This one rejects every request.
  using proxy = await listenOnLoopback(createServer((_request, response) => response.writeHead(403).end()));
  const proxyOptions = { env: { http_proxy: `http://${proxy.address}` }, reject: false };
  const rehearsal = await clone.runCommand(process.execPath, [clone.entryPath], proxyOptions);
  expect(rehearsal.exitCode, rehearsal.all).toBe(0);
  expect(rehearsal.stdout).toContain("1. @open-pets/pi@0.1.0, dist-tag latest");
  expect(rehearsal.stdout).toMatch(/files: CHANGELOG\.md, LICENSE, README\.md, dist\/.*extension\.js.*, package\.json/);
  expect(rehearsal.stdout).toContain(`1 of 1 scenarios passed on this tarball in Pi ${pinnedPiVersion}`);
  expect(rehearsal.stdout).toContain(`installed into Pi ${pinnedPiVersion}, and the pet reacted: waving`);
  expect(rehearsal.stdout).toContain("Site: verified → supported (0.1.0)");
  expect(await getGitStatus()).toBe(initialStatus);
  expect(await clone.readArtifacts()).toEqual(noArtifacts);
  expect(await registry.fetchPackument("@open-pets/pi")).not.toHaveProperty("versions");
  expect(await clone.listTempEntries()).toEqual([]);
}, 300_000);
