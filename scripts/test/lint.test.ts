import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { checkoutRoot } from "@open-pets/tooling/checkout";
import { runCommand } from "@open-pets/tooling/run-command";
import { unpackFiles } from "@open-pets/tooling/tarball";
import { createTempDirectory } from "@open-pets/tooling/temp-directory";
import { expect, test } from "vitest";

const [cycleRule, restrictedImportRule] = ["noImportCycles", "noRestrictedImports"];
/** Each case is a file path, its import specifier, and the rule expected to reject it, if any. */
const cases = [
  ["packages/harness/src/a.ts", "./b.ts", cycleRule],
  ["packages/harness/src/b.ts", "./a.ts", cycleRule],
  ["packages/harness/src/c.ts", "../../tooling/src/tarball.ts", restrictedImportRule],
  ["packages/harness/src/runner/d.ts", "../../../pi/src/extension.ts", restrictedImportRule],
  ["packages/pi/test/e.ts", "../../support/src/index.ts", restrictedImportRule],
  ["packages/tooling/src/f.ts", "../../../scripts/release/main.ts", restrictedImportRule],
  ["scripts/release/g.ts", "../../packages/harness/src/index.ts", restrictedImportRule],
  ["scripts/h.ts", "@open-pets/tooling/src/archive.ts", restrictedImportRule],
  ["scripts/i.ts", "./node_modules/@open-pets/tooling/src/archive.ts", restrictedImportRule],
  ["scripts/j.ts", "@open-pets/tooling/tarball"],
  ["packages/harness/src/runner/k.ts", "../pi/rpc.ts"],
];

test("the linter rejects import cycles, including type-only ones, and imports that bypass a package's exports", async () => {
  await using directory = await createTempDirectory("lint-");
  const files = cases.map(([file, specifier]) => [
    file,
    `import type { A as B } from "${specifier}";\nexport type A = B[];\n`,
  ]);
  const config = ["biome.json", await readFile(join(checkoutRoot, "biome.json"))];
  await unpackFiles(new Map([...files, config, ["package.json", "{}"]]), directory.path);
  const biome = join(checkoutRoot, "node_modules", "@biomejs", "biome", "bin", "biome");
  const { stdout } = await runCommand([process.execPath, biome, "lint", "--vcs-enabled=false", "--reporter=github"], {
    cwd: directory.path,
    signal: new AbortController().signal,
  });
  const violations = [...stdout.matchAll(/title=lint\/\w+\/(\w+),file=.*?(\w\.ts),/g)].map(
    ([, rule, name]) => `${name} ${rule}`,
  );
  expect(violations.sort()).toEqual(cases.flatMap(([file, , rule]) => (rule ? `${file.slice(-4)} ${rule}` : [])));
});
