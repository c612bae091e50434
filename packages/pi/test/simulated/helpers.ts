import { network } from "./os/network.ts";
import { scheduler } from "./os/scheduler.ts";
import { listPiProcesses, PiProcess } from "./pi-process.ts";
import { simulation } from "./simulation.ts";

export const advanceTime = (durationMs = 5) => scheduler.advance(durationMs);
/** A run's `success` is delayed by 200 ms, in case another run follows. */
export const advancePastOutcomeDelay = () => advanceTime(210);

/** Advances simulated time until `promise` settles. Returns the elapsed milliseconds. */
export async function advanceUntilSettled(promise: Promise<unknown>, timeoutMs = 120_000) {
  const startedAt = scheduler.now;
  let isSettled = false;
  void Promise.allSettled([promise]).then(() => {
    isSettled = true;
  });
  if (!(await scheduler.advance(timeoutMs, () => isSettled))) throw new Error(`Not settled after ${timeoutMs} ms`);
  await promise;
  const elapsedMs = scheduler.now - startedAt;
  await advanceTime(0);
  return elapsedMs;
}

export const listTimers = () => scheduler.listTasks().filter(({ isTimer }) => isTimer);
export const getTimerCount = () => listTimers().length;
/** Returns the open sockets, servers and watchers of all Pi processes. */
export const listHandles = () => listPiProcesses().flatMap(({ handles }) => [...handles]);
/** Returns the Pi processes that listen on a socket. */
export const listLeaders = () =>
  [...network.servers.values()].map(({ owner }) => owner).filter((owner) => owner instanceof PiProcess);

/** Returns the reactions displayed on `petId`, or on any pet by default. */
export const getShownReactions = (petId = undefined) =>
  simulation.desktop.app.shown.filter(({ pet }) => pet === (petId ?? pet)).map(({ reaction }) => reaction);
export const getRequestedReactions = () => simulation.desktop.requests.flatMap(({ reaction }) => reaction ?? []);
export const getDefaultPetId = () => simulation.desktop.app.defaultPet.id;
export const getBadge = (petId = undefined) => simulation.desktop.app.getScreenState(petId)?.badge;
/** Unlike its badge, a Motion pet's busy pose never expires. The default pet and `otter` are Motion pets. */
export const getPose = (petId = undefined) => simulation.desktop.app.getScreenState(petId)?.pose;

export function clearRequestHistory() {
  simulation.desktop.app.shown.length = 0;
  simulation.desktop.requests = [];
}

/**
 * Loads the extension in the process `inside`, or else in a new one, whose settings file has the content `saved`.
 * `options` are those of `PiProcess` and of `createFakePi`.
 */
export function loadPi({ inside = undefined, saved = undefined, ...options } = {}) {
  const piProcess = inside ?? new PiProcess(options);
  if (saved !== undefined) piProcess.saveSettings(saved);
  return piProcess.loadSession(options);
}

/** Starts a session and clears its greeting from the history. Creates a process, unless `inside` supplies one. */
export async function startSession(options?) {
  const pi = loadPi(options);
  pi.startSession();
  await advanceTime();
  clearRequestHistory();
  return pi;
}

export async function startRun(pi) {
  pi.sendPrompt();
  await advanceTime();
  return pi;
}

/** Starts a session and a run. */
export const startBusySession = async (options?) => startRun(await startSession(options));

/** Runs one tool from start to end, and starts the next turn. */
export async function runTool(pi, name, { command = undefined, fails = false } = {}) {
  const endTool = pi.startTool(name, { command });
  await advanceTime();
  endTool(fails);
  pi.startTurn();
  await advanceTime();
}

/** Returns the command's output. */
export async function runSlashCommand(pi, input) {
  const notificationCount = pi.notifications.length;
  await advanceUntilSettled(pi.runCommand(input));
  await advanceTime();
  return pi.notifications.length > notificationCount ? pi.notifications.at(-1) : pi.process.stderr.at(-1);
}

/** Shuts the session down, and ends its process at once. */
export const exitPi = (pi) => pi.shutdown().then(() => pi.process.kill());
