// Sessions that emit only what real ones could, and the invariants that hold once every fault has ended.

import { expect } from "vitest";
import {
  advanceTime,
  advanceUntilSettled,
  exitPi,
  getPose,
  getTimerCount,
  listHandles,
  listLeaders,
  loadPi,
} from "./helpers.ts";
import { disk } from "./os/disk.ts";
import { network } from "./os/network.ts";
import { SimulatedProcess, wallClock } from "./os/process.ts";
import { scheduler } from "./os/scheduler.ts";
import { cacheDirectory, simulation } from "./simulation.ts";

/** In order of precedence. */
export const tools = [
  { reaction: "testing", name: "bash", command: "npm test" },
  { reaction: "editing", name: "edit" },
  { reaction: "running", name: "bash", command: "ls" },
  { reaction: "working", name: "read" },
  { reaction: undefined, name: "openpets_say" },
];
const workReactions = ["thinking", "testing", "editing", "running", "working"];
/** Exceeds every hold, retry delay and expiry. */
const settleMs = 45_000;
/** A delayed or suspended process can observe a prompt this much later than it happened. */
const orderToleranceMs = 4000;
/** A run that starts this soon after the previous one can continue it. */
const runMergeMs = 2500;

/** The default pet replaces a chosen one whose `lease.acquire` got no reply, so both count. */
const getBusyPoses = () => [getPose(), getPose("otter") ?? "idle"].filter((pose) => pose !== "idle");

export class Model {
  sessions = [];
  readonly #options;
  /** The times of the successful runs whose outcome the app has not received. */
  #successTimes = [];
  /** Set by a fault after which no process can know that the pet is busy. */
  #mayBeLeftBusy = false;
  #hasLostWatchEvents = false;

  constructor(options) {
    this.#options = options;
  }

  #listRunning = () => this.sessions.filter(({ pi }) => pi.process.state === "running");

  #startProcess(isSubAgent = false) {
    const parentSettings = `all ${this.#options.saved?.pet ?? "default"}`;
    const env = isSubAgent && {
      OPENPETS_PI_STARTER: String(new SimulatedProcess().pid),
      OPENPETS_PI_PARENT_SETTINGS: parentSettings,
    };
    const options = { ...this.#options, mode: isSubAgent ? "rpc" : "tui", env: { ...this.#options.env, ...env } };
    const session = { pi: loadPi(options), options, isSubAgent, isOn: true };
    session.pi.startSession();
    this.sessions.push(session);
    return session;
  }

  #exitProcesses(sessions) {
    this.sessions = this.sessions.filter((session) => !sessions.includes(session));
    return advanceUntilSettled(Promise.all(sessions.map(({ pi }) => exitPi(pi))), 600);
  }

  /** These need a running process. */
  readonly sessionActions = {
    prompt(session) {
      if (session.run) return;
      const { now } = scheduler;
      const { lastRun } = session;
      const minStartAt = lastRun && now - lastRun.endedAt < runMergeMs ? lastRun.minStartAt : now;
      session.run = { openTools: [], minStartAt, maxStartAt: now + orderToleranceMs };
      session.pi.sendPrompt();
    },
    startTool: ({ run, pi }, { reaction, name, command }) =>
      run?.openTools.push({ reaction, end: pi.startTool(name, { command }) }),
    endTool: ({ run }, isError) => run?.openTools.shift()?.end(isError),
    startTurn: ({ run, pi }) => run?.openTools.length === 0 && pi.startTurn(),
    toggleDialog({ run, pi }) {
      if (run) run.closeDialog = run.closeDialog ? void run.closeDialog() : pi.openDialog();
    },
    retryAttempt({ run, pi }) {
      if (run?.openTools.length !== 0) return;
      pi.endAttempt("error");
      pi.sendPrompt();
    },
    finishRun: (session, stopReason) => {
      if (!session.run) return;
      session.run.closeDialog?.();
      session.pi.finishRun(stopReason);
      if (stopReason === "stop") this.#successTimes.push(scheduler.now);
      Object.assign(session, { run: undefined, lastRun: { ...session.run, endedAt: scheduler.now } });
    },
    async runCommand(session, input) {
      if (input === "on" || input === "off") session.isOn = input === "on";
      const pendingCommand = session.pi.runCommand(input);
      if (input === "on" || input === "off") await advanceUntilSettled(pendingCommand);
    },
    async replaceSession(session) {
      await advanceUntilSettled(session.pi.shutdown("new"), 600);
      Object.assign(session, { run: undefined, pi: loadPi({ ...session.options, inside: session.pi.process }) });
      session.pi.startSession();
    },
    exit: (session) => this.#exitProcesses([session]),
    suspend: ({ pi }) => pi.process.suspend(),
  };

  readonly systemActions = {
    wait: (durationMs) => advanceTime(durationMs),
    startProcesses: (count) => {
      for (let index = 0; index < count && this.sessions.length < 6; index++) this.#startProcess(index === 2);
    },
    exitAll: (stopReason) => {
      if (stopReason) for (const session of this.#listRunning()) this.sessionActions.finishRun(session, stopReason);
      return this.#exitProcesses(this.#listRunning());
    },
    kill: (_value, session) => {
      session?.pi.process.kill();
      this.sessions = this.sessions.filter((other) => other !== session);
    },
    resume: () => {
      const session = this.sessions.find(({ pi }) => pi.process.state === "suspended");
      if (session?.run) session.run.maxStartAt = scheduler.now + orderToleranceMs;
      if (session?.lastRun) session.lastRun.endedAt = scheduler.now;
      session?.pi.process.resume();
    },
    setProcessLatency: (latencyMs, session) => session && Object.assign(session.pi.process, { latencyMs }),
    setDiskLatency: (latencyMs) => {
      // A process then acts alone for seconds, and writes no busy marker meanwhile.
      this.#mayBeLeftBusy ||= latencyMs > 100;
      disk.latenciesMs.set(cacheDirectory, latencyMs);
    },
    setWatchLatency: (watchLatencyMs) => {
      this.#hasLostWatchEvents ||= watchLatencyMs > settleMs;
      disk.watchLatencyMs = watchLatencyMs;
    },
    setNetwork: (properties) => Object.assign(network, properties),
    setWallClock: (offsetMs) => Object.assign(wallClock, { offsetMs }),
    deleteCache: () => {
      this.#mayBeLeftBusy = true;
      disk.remove(cacheDirectory);
    },
    setAppBehavior(behavior) {
      if (behavior === "unavailable") simulation.desktop.restart();
      simulation.desktop.setBehavior(behavior);
    },
    failRequest: (behavior) => simulation.desktop.queuedBehaviors.push(behavior),
    pauseApp: (paused) => Object.assign(simulation.desktop.app, { paused }),
    restartApp: () => simulation.desktop.restart(),
    verify: () => this.verifyAtRest(),
  };

  async runStep({ name, value, target }) {
    const leaders = listLeaders();
    const session =
      target === "leader"
        ? this.sessions.findLast(({ pi }) => leaders.includes(pi.process))
        : this.sessions[target % this.sessions.length];
    // A request does not wait for its busy marker to be written.
    const isWritingMarker = disk
      .listOperations(".busy.")
      .some(({ pid, isPending }) => isPending && pid === session?.pi.process.pid);
    this.#mayBeLeftBusy ||= isWritingMarker && ["kill", "suspend"].includes(name);
    if (name in this.systemActions) await this.systemActions[name](value, session);
    else if (session?.pi.process.state === "running") await this.sessionActions[name](session, value);
  }

  #listExpectedPoses(activeSessions) {
    if (activeSessions.some(({ run }) => run.closeDialog)) return ["waiting"];
    const topLevelSessions = activeSessions.filter(({ isSubAgent }) => !isSubAgent);
    const runs = (topLevelSessions.length > 0 ? topLevelSessions : activeSessions).map(({ run }) => run);
    return runs
      .filter(({ maxStartAt }) => runs.every(({ minStartAt }) => minStartAt <= maxStartAt))
      .flatMap(({ openTools }) => {
        const tool = tools.find(({ reaction }) => reaction && openTools.some((open) => open.reaction === reaction));
        return tool?.reaction ?? workReactions;
      });
  }

  /** Matches each `success` on the pet with another earlier run. */
  #verifyOutcomes() {
    for (const { reaction, at } of simulation.desktop.app.shown.splice(0)) {
      if (reaction === "success") expect(this.#successTimes.shift(), "The run of a success").toBeLessThanOrEqual(at);
    }
    if (this.#listRunning().length === this.sessions.length) this.#successTimes = [];
  }

  /** Ends every fault except a suspension. */
  async verifyAtRest() {
    const { desktop } = simulation;
    desktop.setBehavior(0);
    desktop.queuedBehaviors = [];
    desktop.app.paused = false;
    disk.latenciesMs.clear();
    network.latencyMs = 0;
    for (const { pi } of this.sessions) pi.process.latencyMs = 0;
    if (!this.#listRunning().some(({ isOn }) => isOn)) this.#startProcess();
    await advanceTime(this.#options.env ? 61_000 + settleMs : settleMs);

    const activeSessions = this.#listRunning().filter(({ run, isOn }) => run && isOn);
    const pose = getBusyPoses().join() || "idle";
    const leaderCount = listLeaders().filter(({ state }) => state === "running").length;
    // An idle process learns of a successor only from its watcher, and has no reason to replace a suspended leader.
    const hasSuspended = this.#listRunning().length < this.sessions.length;
    if (!this.#hasLostWatchEvents) expect(leaderCount, "Leader count").toBeOneOf(hasSuspended ? [0, 1] : [1]);
    this.#mayBeLeftBusy ||= hasSuspended && this.#hasLostWatchEvents;
    if (activeSessions.length > 0) {
      expect(leaderCount, "Leader count").toBeGreaterThan(0);
      const expectedPoses = this.#listExpectedPoses(activeSessions);
      if (this.#mayBeLeftBusy) expect(getBusyPoses()).toContainEqual(expect.toBeOneOf(expectedPoses));
      else expect(pose).toBeOneOf(expectedPoses);
    } else if (!this.#mayBeLeftBusy) expect(pose).toBe("idle");
    if (getBusyPoses().length === Math.min(1, activeSessions.length)) this.#mayBeLeftBusy = false;
    this.#verifyOutcomes();
    for (const { pi } of this.sessions) expect(pi.process.stderr.join()).not.toContain("internal_error");
  }

  /** The processes stay alive, so that what they leak can be seen. */
  async verifyShutdown() {
    await this.verifyAtRest();
    while (this.#listRunning().length < this.sessions.length) this.systemActions.resume();
    await this.verifyAtRest();
    await advanceUntilSettled(Promise.all(this.sessions.map(({ pi }) => pi.shutdown())), 600);
    await advanceTime(1000);
    if (!this.#mayBeLeftBusy) expect(getBusyPoses()).toEqual([]);
    expect([listHandles().length, getTimerCount()]).toEqual([0, 0]);
  }
}
