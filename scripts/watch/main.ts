import { once } from "node:events";
import { join, resolve } from "node:path";
import { appVersions } from "@open-pets/fakes/app";
import { FakeDesktop } from "@open-pets/fakes/desktop";
import { checkoutRoot } from "@open-pets/tooling/checkout";
import { runProgram } from "@open-pets/tooling/program";
import { quoteShellArgument } from "@open-pets/tooling/shell-quote";
import { Command, Option } from "commander";
import logUpdate from "log-update";
import { prepareDiscoveryPath } from "./discovery-file.ts";
import { installPets, listUsablePets } from "./pets.ts";
import { formatHistoryEntry, type HistoryEntry, renderFrame } from "./render.ts";

/** Returns the shell command that starts Pi with `env`. */
function formatLaunchCommand(env: Record<string, string>): string {
  const assignments = Object.entries(env).map(([name, value]) =>
    process.platform === "win32"
      ? `$env:${name} = ${quoteShellArgument(value)};`
      : `${name}=${quoteShellArgument(value)}`,
  );
  return [...assignments, "pi"].join(" ");
}

await runProgram(async (signal) => {
  // A fixed path, so that a running Pi reconnects after this script restarts.
  const defaultFile = join(checkoutRoot, ".tools", "pet-watch.json");
  const options = new Command("zx scripts/pet-watch.mjs")
    .description("Simulates the OpenPets desktop app, and shows its pets in this terminal.")
    .option("--file <path>", "the discovery file that points Pi here", defaultFile)
    .option("--pets <name...>", "the installed pets, instead of Fox, Snow Owl, Otter and a broken Crab")
    .option("--pool [name...]", "put these pets in the pool, or all of them")
    .addOption(
      new Option("--app <profile>", "the app version to simulate").choices(Object.keys(appVersions)).default("v5"),
    )
    .option("--remote", "also offer the remote service, on loopback")
    .showHelpAfterError()
    .exitOverride()
    .parse()
    .opts<{ file: string; pets?: string[]; pool?: string[] | true; app: keyof typeof appVersions; remote?: true }>();

  const isInteractive = process.stdout.isTTY;
  const entries: HistoryEntry[] = [];
  function updateDisplay(): void {
    const { app } = desktop;
    const windowEvents = app.windowEvents
      .splice(0)
      .map(({ open, ...event }) => ({ ...event, window: open ? ("appears" as const) : ("leaves" as const) }));
    const events = [...windowEvents, ...app.shown.splice(0)]
      .sort((a, b) => a.at - b.at)
      .map((event) => ({
        ...event,
        pet: app.pets.find(({ id }) => id === event.pet && id !== app.defaultPet.id)?.displayName,
      }));
    for (const event of [...events, ...desktop.errorCodes.splice(0).map((errorCode) => ({ errorCode }))]) {
      const entry = { ...event, time: new Date().toTimeString().slice(0, 8) };
      entries.push(entry);
      if (!isInteractive) console.log(formatHistoryEntry(entry));
    }
    // Clears the request logs, which heartbeats would otherwise grow without bound.
    for (const log of [desktop.received, desktop.receivedAt]) log.length = 0;
    if (isInteractive) logUpdate(`\n${renderFrame(app, entries)}`);
  }

  const discoveryFile = resolve(options.file);
  await prepareDiscoveryPath(discoveryFile);
  await using desktop = await FakeDesktop.create(updateDisplay, { discoveryFile });
  desktop.app.version = appVersions[options.app];
  installPets(desktop.app, options);
  await desktop.start();

  const launchCommand = formatLaunchCommand({ OPENPETS_DISCOVERY_FILE: discoveryFile });
  const remoteCommand = options.remote && formatLaunchCommand(await desktop.pairRemoteClient());
  const names = listUsablePets(desktop.app).map(({ displayName }) => displayName);
  console.log(
    [
      `Start Pi in another terminal with:\n\n  ${launchCommand}\n`,
      "A Pi that was started this way before finds the pet again.",
      `To try a pet of its own, add OPENPETS_PI_PET with one of these names: ${names.join(", ")}.`,
      desktop.app.pool.length > 0
        ? "With OPENPETS_PI_PET=pool, each Pi gets the next free pet."
        : "The pool is empty. --pool fills it.",
      ...(remoteCommand
        ? [`To use the remote service, whose port and token change at each start:\n\n  ${remoteCommand}\n`]
        : []),
      "Ctrl-C closes the pet.",
    ].join("\n"),
  );
  updateDisplay();
  if (!signal.aborted) await once(signal, "abort");
  await desktop.quit();
  return 0;
});
