import { truncate, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { gunzipSync, gzipSync } from "node:zlib";
import { packageName } from "@open-pets/support";
import * as fc from "fast-check";
import { extract, Header } from "tar";
import { expect, test } from "vitest";
import { PreconditionError } from "../src/program.ts";
import { packDirectory, readTarball, unpackFiles } from "../src/tarball.ts";
import { createTempDirectory } from "../src/temp-directory.ts";

function createEntry(path, text = "", fields = {}) {
  const header = Buffer.alloc(512);
  new Header({ path, size: text.length, type: "File", mode: 0o644, ...fields }).encode(header);
  return Buffer.concat([header, Buffer.from(text), Buffer.alloc(-text.length & 511)]);
}

const bytesPerMb = 1024 * 1024;
const endOfArchive = Buffer.alloc(1024);
const manifest = '{"name":"a","version":"1.0.0"}';
const validEntries = [createEntry("package/package.json", manifest), createEntry("package/dist/extension.js", "good")];

async function readBlocks(...blocks) {
  await using directory = await createTempDirectory("tarball-");
  await writeFile(join(directory.path, "a.tgz"), gzipSync(Buffer.concat([...blocks, endOfArchive]), { level: 1 }));
  return await readTarball(join(directory.path, "a.tgz"));
}

test("reading a tarball strips the top-level directory and skips directory entries", async () => {
  const { files } = await readBlocks(createEntry("package/", "", { type: "Directory" }), ...validEntries);
  expect([...files].map(([path, bytes]) => [path, String(bytes)])).toEqual([
    ["package.json", manifest],
    ["dist/extension.js", "good"],
  ]);
});

test.each([
  [
    "a contiguous file",
    createEntry("package/dist/extension.js", "bad", { type: "ContiguousFile" }),
    "not a regular file",
  ],
  [
    "a symbolic link",
    createEntry("package/dist/a.js", "", { type: "SymbolicLink", linkpath: "b" }),
    "not a regular file",
  ],
  ["a hard link", createEntry("package/dist/a.js", "", { type: "Link", linkpath: "b" }), "not a regular file"],
  ["a type that tar skips", createEntry("package/dist/a.js", "", { type: "Inode" }), "not a regular file"],
  ["a duplicate path", createEntry("package/dist/extension.js", "bad"), "Duplicate tarball entry"],
  [
    "a duplicate under another top-level directory",
    createEntry("other/dist/extension.js", "bad"),
    "Duplicate tarball entry",
  ],
  ["a duplicate that differs in case", createEntry("package/dist/Extension.js", "bad"), "Duplicate tarball entry"],
  ["a duplicate with a dot segment", createEntry("package/dist/./extension.js", "bad"), "not a canonical path"],
  ["a duplicate with a backslash", createEntry("package/dist\\extension.js", "bad"), "not a canonical path"],
  ["a file at the path of a directory", createEntry("package/dist", "bad"), "both a file and a directory"],
  ["a path outside the package", createEntry("package/../a.js", "bad"), "not a canonical path"],
  [
    "a second archive",
    Buffer.concat([endOfArchive, createEntry("package/dist/extension.js", "bad")]),
    /Duplicate tarball entry|Trailing data/,
  ],
])("a tarball with %s is rejected", async (_description, extraBlock, expectedError) => {
  await expect(readBlocks(...validEntries, extraBlock)).rejects.toThrow(expectedError);
});

test("a tarball is rejected if its packed size exceeds the maximum for any package", async () => {
  await using directory = await createTempDirectory("tarball-");
  const file = join(directory.path, "huge.tgz");
  await writeFile(file, "");
  await truncate(file, 257 * bytesPerMb);
  await expect(readTarball(file)).rejects.toThrow(/huge\.tgz .*Tarball size exceeds 256 MB/);
});

test("a tarball is rejected if its unpacked size exceeds the maximum for any package", async () => {
  await using directory = await createTempDirectory("tarball-");
  const file = join(directory.path, "huge.tgz");
  await writeFile(file, Buffer.concat(Array(1025).fill(gzipSync(Buffer.alloc(bytesPerMb)))));
  await expect(readTarball(file)).rejects.toThrow(/huge\.tgz .*Unpacked size exceeds 1024 MB/);
});

test.each([
  { kind: "packed", maxMb: 20, level: 0 },
  { kind: "unpacked", maxMb: 50, level: 1 },
])("the $kind limit of $maxMb MB applies to the extension alone", async ({ kind, maxMb, level }) => {
  await using directory = await createTempDirectory("tarball-");
  const file = join(directory.path, "a.tgz");
  const largeEntry = createEntry("package/large.bin", Buffer.alloc((maxMb + 1) * bytesPerMb));
  async function readLargePackage(name) {
    const manifestEntry = createEntry("package/package.json", JSON.stringify({ name, version: "1.0.0" }));
    await writeFile(file, gzipSync(Buffer.concat([manifestEntry, largeEntry, endOfArchive]), { level }));
    return await readTarball(file);
  }
  await expect(readLargePackage(packageName)).rejects.toThrow(`The ${kind} size of ${packageName} exceeds ${maxMb} MB`);
  expect((await readLargePackage("other")).files.get("large.bin").length).toBe((maxMb + 1) * bytesPerMb);
});

test("a directory is packed reproducibly, with every file outside node_modules", async () => {
  await using directory = await createTempDirectory("tarball é ");
  const expectedFiles = new Map([
    [`deep/${"猫".repeat(60)}.js`, Buffer.from("long name")],
    ["package.json", Buffer.from(manifest)],
  ]);
  await unpackFiles(new Map(expectedFiles).set("node_modules/b/index.js", Buffer.from("")), join(directory.path, "a"));
  const packFixture = () => packDirectory(join(directory.path, "a"), join(directory.path, "a.tgz"));
  const first = await packFixture();
  expect(first.files).toEqual(expectedFiles);
  expect((await packFixture()).integrity).toBe(first.integrity);
  // pnpm refuses an entry without a mode.
  expect(new Header(gunzipSync(first.bytes)).mode).toBe(0o644);
});

test("for arbitrary entry paths, a tarball is either rejected or extracts to exactly the parsed files", async () => {
  const segment = fc.constantFrom("a", "b.js", "c", "d", "e", ".", "..", "", "a.");
  const path = fc.array(segment, { minLength: 1, maxLength: 2 }).map((segments) => `package/${segments.join("/")}`);
  let acceptedCount = 0;
  const property = fc.asyncProperty(fc.array(path, { minLength: 1, maxLength: 3 }), async (paths) => {
    const blocks = [validEntries[0], ...paths.map((entryPath, index) => createEntry(entryPath, `file ${index}`))];
    const tarball = await readBlocks(...blocks).catch((error) => void expect(error).toBeInstanceOf(PreconditionError));
    if (tarball === undefined) return;
    acceptedCount++;
    await using directory = await createTempDirectory("tarball-");
    await extract({ input: tarball.bytes, cwd: directory.path, strip: 1 });
    expect((await packDirectory(directory.path, join(directory.path, "again.tgz"))).files).toEqual(tarball.files);
  });
  await fc.assert(property, { seed: 1, numRuns: 150 });
  expect(acceptedCount).toBeGreaterThan(10);
});
