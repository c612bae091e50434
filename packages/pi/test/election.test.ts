// Elections with real files and sockets.
import { once } from "node:events";
import { existsSync } from "node:fs";
import { mkdir, stat, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import { describe, expect, it, onTestFinished, vi } from "vitest";
import { openCoordinatorDirectory } from "../src/coordinator/directory.ts";
import { removeEarlierTerms, runElection } from "../src/coordinator/election.ts";
import { createTempDirectory } from "./temp-directory.ts";

/** A socket path under the default temporary directory of macOS would exceed 103 bytes. */
const shortTempRoot = process.platform === "win32" ? undefined : "/tmp";

async function openDirectory(homeName = "home") {
  const homeDirectory = join(await createTempDirectory(shortTempRoot), homeName);
  for (const name of ["HOME", "USERPROFILE"]) vi.stubEnv(name, homeDirectory);
  return openCoordinatorDirectory("machine", "desktop");
}

async function joinElection(directory) {
  const result = await runElection(directory, { lastTerm: 0, abandonedAddress: undefined, canLead: true });
  onTestFinished(() => (result.role === "leader" ? result.listener.close() : void result.socket.destroy()));
  return result;
}

const getPermissions = async (path) => (await stat(path)).mode & 0o777;

it("makes one of 20 simultaneous candidates the leader, and connects the others to it", async () => {
  const directory = await openDirectory();
  const results = await Promise.all(Array.from({ length: 20 }, () => joinElection(directory)));
  expect(results.filter(({ role }) => role === "leader")).toHaveLength(1);
  expect(new Set(results.map(({ term }) => term.address)).size).toBe(1);
});

it.each(["", "not an address", "0123456789abcdef.sock"])("replaces a term whose file holds %j", async (address) => {
  const directory = await openDirectory();
  await directory.create();
  await directory.createTerm({ number: 7, address });
  expect(await joinElection(directory)).toMatchObject({ role: "leader", term: { number: 8 } });
});

it("removes no file that an earlier term names, unless it is a socket of the extension", async () => {
  const directory = await openDirectory();
  await directory.create();
  await writeFile(join(directory.path, "..", "other"), "");
  await directory.createTerm({ number: 1, address: "../other" });
  await removeEarlierTerms(directory, (await joinElection(directory)).term);
  expect(existsSync(join(directory.path, "..", "other"))).toBe(true);
});

describe.skipIf(process.platform === "win32")("with Unix sockets", () => {
  it("makes an existing directory private", async () => {
    const directory = await openDirectory();
    await mkdir(directory.path, { recursive: true, mode: 0o755 });
    await joinElection(directory);
    expect(await getPermissions(directory.path)).toBe(0o700);
  });

  it("neither follows nor leads in a directory of another user", async () => {
    const directory = await openDirectory();
    await joinElection(directory);
    using _uidSpy = vi.spyOn(process, "getuid").mockReturnValue(process.getuid() + 1);
    await expect(joinElection(directory)).rejects.toMatchObject({ code: "EACCES" });
  });

  it("listens in a private directory under /tmp if the home path is too long, and removes it", async () => {
    const directory = await openDirectory("h".repeat(100));
    const { term, listener } = await joinElection(directory);
    expect(term.address).toMatch(/^\/tmp\/openpets-pi-/);
    expect(await getPermissions(dirname(term.address))).toBe(0o700);
    listener.accept((socket) => socket.end("hello"));
    expect(String(await once((await joinElection(directory)).socket, "data"))).toBe("hello");
    await listener.close();
    expect(existsSync(dirname(term.address))).toBe(false);
  });
});
