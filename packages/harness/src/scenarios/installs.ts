import { readFileSync } from "node:fs";
import { join } from "node:path";
import { piCommands } from "@open-pets/support";
import { checkoutRoot } from "@open-pets/tooling/checkout";
import type { Scenario } from "../scenario.ts";
import type { Step } from "../step.ts";
import { install, minPiVersion, pet, selectByPiVersion, terminal, user } from "../steps/index.ts";
import { verifyNotLoaded, verifyPetReacts } from "./common-steps.ts";
import { settingsAfterGitInstall } from "./settings-usage.ts";

type InstallScenario = Omit<Scenario, "installed">;

const showStartupList = { quietStartup: false };
/** Needs `showStartupList` as `piSettings`. */
const verifyStartupList: Step[] = [
  ...[user.startPi({ mode: "tui" }), terminal.waitUntilReady(), pet.expectReaction("waving")],
  ...[terminal.expectStartupListEntry(), terminal.quitPi()],
];

/** These install the repository itself, so they depend on its root manifest. */
const repositoryScenarios: InstallScenario[] = [
  {
    name: "install-git",
    title: "It installs from the repository's git URL, updates, and is removed",
    piSettings: showStartupList,
    steps: [
      [install.runWithGitUrl("install"), ...verifyPetReacts()],
      [install.updateFromGit(), ...verifyStartupList],
      [install.runWithGitUrl("remove"), ...verifyNotLoaded],
    ],
  },
  {
    name: "install-clone",
    title: "It installs from a clone of the repository, and is removed",
    piSettings: showStartupList,
    steps: [
      [install.cloneRepository("my clone"), install.changeDirectory("my clone"), install.runCommand("npm install")],
      [install.runCommand(piCommands.cloneInstall), install.changeDirectory("project"), ...verifyPetReacts()],
      verifyStartupList,
      [install.changeDirectory("my clone"), install.runCommand(piCommands.cloneRemove), ...verifyNotLoaded],
    ],
  },
  settingsAfterGitInstall,
];

const packageScenarios: InstallScenario[] = [
  {
    name: "install-npm",
    title: "It installs from npm, updates, and is removed",
    piSettings: showStartupList,
    steps: [
      [install.runCommand(piCommands.install), install.updatePackage(piCommands.update), ...verifyPetReacts()],
      verifyStartupList,
      [install.runCommand(piCommands.remove), ...verifyNotLoaded],
    ],
  },
  {
    name: "install-project",
    title: "It installs for one project, loads only there and once that is trusted, and is removed",
    steps: [
      install.runCommand(piCommands.projectInstall),
      selectByPiVersion(minPiVersion.projectTrust, [...verifyNotLoaded, install.trustProject()]),
      [...verifyPetReacts(), install.changeDirectory("another project"), ...verifyNotLoaded],
      [install.changeDirectory("project"), install.runCommand(piCommands.projectRemove), ...verifyNotLoaded],
    ],
  },
  {
    name: "install-twice",
    title: "Global and project installs together, from the same source or not, react once",
    steps: [
      [install.copyNpmInstall(), install.runCommand(piCommands.projectInstall)],
      selectByPiVersion(
        minPiVersion.projectTrust,
        [...verifyPetReacts("--approve"), install.trustProject()],
        verifyPetReacts(),
      ),
      [install.unpackPackage("package"), install.runCommand("pi install -l ../package"), ...verifyPetReacts()],
    ],
  },
  {
    name: "install-folder",
    title: "It installs from a local directory, and is removed",
    piSettings: showStartupList,
    steps: [
      [install.unpackPackage("package"), install.runCommand("pi install ../package"), ...verifyPetReacts()],
      [install.runCommand("pi remove ../package"), ...verifyNotLoaded],
      [
        install.runCommand("pi install ../package"),
        install.changeDirectory("another project/src"),
        ...verifyStartupList,
      ],
      [install.removeByListedPath("package"), ...verifyNotLoaded],
    ],
  },
  {
    name: "load-with-flag",
    title: "It loads with pi -e, and reacts once if that directory is also installed",
    steps: [
      install.unpackPackage("package"),
      install.changeDirectory("package"),
      verifyPetReacts("-e", "./dist/extension.js"),
      // Pi then loads two entry files of one directory.
      [install.runCommand("pi install ."), ...verifyPetReacts("-e", "./dist/extension.js")],
    ],
  },
];

/**
 * Omits `repositoryScenarios` unless `rootManifest` has `pi.extensions`. Such a repository, like the OpenPets monorepo,
 * offers no git or clone install, so its suite and its records do not list them.
 */
export function selectInstallScenarios(rootManifest: { pi?: { extensions?: string[] } }): Scenario[] {
  const isPiPackage = rootManifest.pi?.extensions !== undefined;
  const selectedScenarios = [...(isPiPackage ? repositoryScenarios : []), ...packageScenarios];
  return selectedScenarios.map((scenario) => ({ ...scenario, installed: false }));
}

export const installScenarios: Scenario[] = selectInstallScenarios(
  JSON.parse(readFileSync(join(checkoutRoot, "package.json"), "utf8")),
);
