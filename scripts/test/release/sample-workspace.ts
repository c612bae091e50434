import { cp, mkdir, readFile, symlink, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { computeDigest, packageName, saveCurrentSuite } from "@open-pets/support";
import { createSampleSuite } from "@open-pets/support/samples";
import { checkoutRoot, extensionDirectory } from "@open-pets/tooling/checkout";
import { linkNodeModules } from "@open-pets/tooling/link-node-modules";
import { createEmptyClone } from "./clone.ts";

/** Copies the release script and the tooling, which derive the checkout root from their path. Fakes the harness. */
async function addReleaseScript(root) {
  const scriptsDirectory = join(root, "scripts");
  const releaseScopeDirectory = join(scriptsDirectory, "release", "node_modules", "@open-pets");
  await cp(join(checkoutRoot, "scripts", "release"), join(scriptsDirectory, "release"), { recursive: true });
  for (const path of ["src", "package.json"]) {
    await cp(join(checkoutRoot, "packages", "tooling", path), join(scriptsDirectory, "tooling", path), {
      recursive: true,
    });
  }
  await cp(join(import.meta.dirname, "fake-harness.ts"), join(scriptsDirectory, "harness", "index.ts"));
  await writeFile(join(scriptsDirectory, "harness", "package.json"), '{ "type": "module", "exports": "./index.ts" }');
  await mkdir(releaseScopeDirectory, { recursive: true });
  for (const name of ["tooling", "harness"])
    await symlink(join(scriptsDirectory, name), join(releaseScopeDirectory, name), "junction");
  for (const [sourceDirectory, copyDirectory] of [
    [join(checkoutRoot, "scripts"), scriptsDirectory],
    [join(checkoutRoot, "packages", "tooling"), join(scriptsDirectory, "tooling")],
    [extensionDirectory, join(root, "packages", "pi")],
  ]) {
    await linkNodeModules(sourceDirectory, copyDirectory, { isPartialCopy: true });
  }
}

/** Creates a committed workspace with the real release script, and minimal `packages` in packages/p0, p1 and so on. */
export async function createSampleWorkspace(registry: string, packages, extraFiles = {}, env = {}) {
  const clone = await createEmptyClone(registry, env);
  await clone.writeFiles({
    ".gitignore": "/scripts\nnode_modules\n",
    ".changeset/config.json": await readFile(join(checkoutRoot, ".changeset", "config.json"), "utf8"),
    "package.json": { private: true, type: "module" },
    "pnpm-workspace.yaml": "packages:\n  - packages/*\n",
  });
  await addReleaseScript(clone.root);
  await saveCurrentSuite(clone.evidenceRoot, createSampleSuite());

  for (const [index, { code = "export default () => {};\n", ...fields }] of packages.entries()) {
    const manifest = JSON.stringify({ main: "./index.js", ...fields });
    const codeFiles = { "package.json": manifest, "index.js": code };
    const packageFiles = { ...codeFiles, "README.md": "Read me\n", LICENSE: "MIT\n", "CHANGELOG.md": "# Changes\n" };
    await clone.writeFiles(
      Object.fromEntries(Object.entries(packageFiles).map(([path, text]) => [`packages/p${index}/${path}`, text])),
    );
    if (fields.name !== packageName) continue;
    const digestFiles = new Map(Object.entries(codeFiles).map(([path, text]) => [path, Buffer.from(text)]));
    await clone.forgeRecords(computeDigest(digestFiles), createSampleSuite());
  }
  await clone.writeFiles(extraFiles);
  await clone.commitAll();
  return clone;
}
