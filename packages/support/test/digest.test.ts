import { mkdir, symlink, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { computeBuildDigest, computeDigest } from "../src/index.ts";
import { createTempDirectory } from "./temp-directory.ts";

const manifest = {
  name: "@open-pets/pi",
  version: "1.0.0",
  type: "module",
  pi: { extensions: ["./dist/extension.js"] },
  dependencies: { a: "1.0.0", b: "1.0.0" },
};

const createFiles = (texts) => new Map(Object.entries(texts).map(([path, text]) => [path, Buffer.from(text)]));

function computeSampleDigest(fields = {}, files = {}, clientFiles = undefined) {
  const texts = { "package.json": JSON.stringify({ ...manifest, ...fields }), "dist/extension.js": "run()", ...files };
  return computeDigest(createFiles(texts), clientFiles);
}
const computeCodeDigest = (code) => computeSampleDigest({}, { "dist/extension.js": code });

test("the digest algorithm is stable, so stored records stay valid", () => {
  expect(computeCodeDigest("export default (a, /* b */) => [`x`, /z/g, 1n] // c")).toBe(
    "683458137cca0056cf16b242f3dac06ab454340e837c4618b09e05eae17d49b5",
  );
});

test.each([
  ["the version", { version: "2.0.0" }, {}],
  ["the description", { description: "New description" }, {}],
  ["dev dependencies and scripts", { devDependencies: { x: "1" }, scripts: { build: "x" } }, {}],
  ["the order of dependencies", { dependencies: { b: "1.0.0", a: "1.0.0" } }, {}],
  ["docs and type declarations", {}, { "README.md": "Hello", "dist/extension.d.ts": "export {}" }],
])("the digest ignores %s", (_label, fields, files) => {
  expect(computeSampleDigest(fields, files)).toBe(computeSampleDigest());
});

test.each([
  ["the code", {}, { "dist/extension.js": "walk()" }],
  ["a new source file", {}, { "dist/more.mjs": "" }],
  ["data that the code loads", {}, { "dist/table.json": "{}" }],
  ["the entry point", { pi: { extensions: ["./dist/other.js"] } }, {}],
  ["the module type", { type: "commonjs" }, {}],
  ["exports", { exports: "./dist/extension.js" }, {}],
  ["a dependency's range", { dependencies: { a: "2.0.0", b: "1.0.0" } }, {}],
  ["an install script", { scripts: { postinstall: "x" } }, {}],
])("the digest changes with %s", (_label, fields, files) => {
  expect(computeSampleDigest(fields, files)).not.toBe(computeSampleDigest());
});

test("the digest ignores comments at any position", async () => {
  const tokens = "export const f = ( a ) => g ( { k : a / 2 , r : /x/ } , `t` ) ;".split(" ");
  const comment = fc.stringMatching(/^[\w '"`{}]*$/).map((text) => `/* ${text} */`);
  await fc.assert(
    fc.property(fc.array(comment, { minLength: tokens.length, maxLength: tokens.length }), (comments) => {
      const commented = tokens.map((token, index) => `${token} ${comments[index]}`).join("");
      expect(computeCodeDigest(`// first\r\n${commented}\n//# last`)).toBe(computeCodeDigest(tokens.join(" ")));
    }),
    { seed: 1, numRuns: 30 },
  );
  expect(computeCodeDigest("f({\n// why\na: 1,\n})")).toBe(computeCodeDigest("f({ a: 1 });"));
});

test.each([
  ["a string", 'f("// a")', 'f("// b")'],
  ["a template", "f(`/* a */`)", "f(`/* b */`)"],
  ["a regular expression", "f(/[//]a/)", "f(/[//]b/)"],
  ["a comment that ends a statement", "() => { return /*\n*/ 1 }", "() => { return /* */ 1 }"],
  ["an array hole", "f([a,,])", "f([a,])"],
  ["a file that does not parse", "f( // a", "f( // b"],
])(
  "the digest includes significant syntax that resembles a comment or formatting: %s",
  (_label, source, otherSource) => {
    expect(computeCodeDigest(source)).not.toBe(computeCodeDigest(otherSource));
  },
);

const serializeClientManifest = (version) =>
  JSON.stringify({ name: "@open-pets/client", version, main: "dist/index.js", files: ["dist"] });
const createClientFiles = (version, code = "send()") =>
  createFiles({ "package.json": serializeClientManifest(version), "dist/index.js": code });
const withClientRange = (range) => ({ dependencies: { "@open-pets/client": range } });

test("the digest depends on the client's code, not its version", () => {
  const baseline = computeSampleDigest(withClientRange("2.1.1"), {}, createClientFiles("2.1.1"));
  expect(computeSampleDigest(withClientRange("2.2.0"), {}, createClientFiles("2.2.0"))).toBe(baseline);
  expect(computeSampleDigest(withClientRange("2.1.1"), {}, createClientFiles("2.1.1", "throw 1; send()"))).not.toBe(
    baseline,
  );
  expect(() => computeSampleDigest(withClientRange("2.1.1"))).toThrow("needs the files of @open-pets/client");
});

test("a build directory with a workspace client has the digest of the two tarballs", async () => {
  const root = await createTempDirectory();
  const fields = { files: ["dist"], main: "dist/extension.js" };
  const writePackageFile = async (path, text) => {
    await mkdir(dirname(join(root, path)), { recursive: true });
    await writeFile(join(root, path), text);
  };
  await writePackageFile(
    "pi/package.json",
    JSON.stringify({ ...manifest, ...fields, ...withClientRange("workspace:*") }),
  );
  await writePackageFile("pi/dist/extension.js", "run()");
  await writePackageFile("pi/src/extension.ts", "notPacked()");
  await writePackageFile("client/package.json", serializeClientManifest("2.1.1"));
  await writePackageFile("client/src/index.ts", "notPacked()");
  await mkdir(join(root, "pi/node_modules/@open-pets"), { recursive: true });
  await symlink(join(root, "client"), join(root, "pi/node_modules/@open-pets/client"), "junction");
  await expect(computeBuildDigest(join(root, "pi"))).rejects.toThrow("Build it first: pnpm --filter @open-pets/client");

  await writePackageFile("client/dist/index.js", "send()");
  expect(await computeBuildDigest(join(root, "pi"))).toBe(
    computeSampleDigest({ ...fields, ...withClientRange("2.1.1") }, {}, createClientFiles("2.1.1")),
  );
});
