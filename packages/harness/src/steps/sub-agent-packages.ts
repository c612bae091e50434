// The real sub-agent packages from npm, at pinned versions.
import { mkdir, symlink, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { runNpmInstall } from "@open-pets/tooling/npm-install";
import { formatPrompt } from "../context/model.ts";
import { ensureToolDirectory } from "../pi/install.ts";
import { PipedPi } from "../pi/process.ts";
import { createActionFactory, type Step } from "../step.ts";
import type { ScriptedToolCall } from "./tools.ts";

export const subAgentPackages = {
  /**
   * `specifier` is `name@version`. It is installed once, into `.tools/sub-agents`, and loaded from there: Pi takes up to
   * 15 s to transpile it, and caches the result by absolute path.
   */
  install: (specifier: string): Step =>
    createActionFactory("user")(`installs ${specifier}`, async ({ config, sandbox }) => {
      const separatorIndex = specifier.lastIndexOf("@");
      const [name, version] = [specifier.slice(0, separatorIndex), specifier.slice(separatorIndex + 1)];
      const directory = await ensureToolDirectory(`sub-agents/${specifier.replace("/", "+")}`, async (cwd) => {
        await mkdir(join(cwd, "jiti"));
        // As in `pi install`, which leaves out the peers that Pi supplies.
        await writeFile(join(cwd, ".npmrc"), "legacy-peer-deps=true\n");
        const manifest = { dependencies: { [name]: version } };
        await runNpmInstall(cwd, manifest, config.signal, `npm could not install ${specifier}.`);
      });
      // Pi's transpiler, jiti, has its cache in the temporary directory, which is `sandbox.root`.
      await symlink(join(directory, "jiti"), join(sandbox.root, "jiti"), "junction");
      sandbox.untimedPackages.push(join(directory, "node_modules", name));
    }),

  /** Removes Pi's warnings about the manifest of an installed package from stderr, where they would be unexpected. */
  ignoreManifestWarnings: (): Step => ({
    run(context) {
      const pi = context.getActiveProcess(PipedPi);
      pi.stderr = pi.stderr.replace(/^Warning: Extension package ".*pi-subagents.package\.json": .*$/gm, "");
    },
  }),
};

/** A call of the tool `name` that starts a background child, which later steps target with `withPi("Child", …)`. */
export function defineDelegation(name: string, buildArguments: (prompt: string) => object): ScriptedToolCall {
  return {
    text: `starts a background sub-agent with the tool ${name}`,
    call: (canary) => ({ name, arguments: buildArguments(formatPrompt("Child", canary)) }),
  };
}
