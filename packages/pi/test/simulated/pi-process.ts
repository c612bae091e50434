import { createFakePi } from "@open-pets/fakes/pi";
import openPets from "../../src/extension.ts";
import { disk } from "./os/disk.ts";
import { homeDirectory, type ProcessOptions, processTable, SimulatedProcess } from "./os/process.ts";
import { simulation } from "./simulation.ts";

/** A process of Pi. It inherits the environment of `parent`, and the test's `OPENPETS_*` variables. */
export class PiProcess extends SimulatedProcess {
  /** Each process has its own, so that tests can give sessions different settings. */
  readonly settingsPath = `${homeDirectory}/agent-${this.pid}/openpets.json`;

  constructor({ parent, env, ...options }: ProcessOptions & { parent?: PiProcess }) {
    super(options);
    const testEnv = Object.fromEntries(Object.entries(process.env).filter(([name]) => name.startsWith("OPENPETS_")));
    Object.assign(this.env, { OPENPETS_DISCOVERY_FILE: simulation.desktop.discoveryPath }, parent?.env, testEnv, env);
    this.env.PI_CODING_AGENT_DIR = `${homeDirectory}/agent-${this.pid}`;
  }

  /** A string is written as is, anything else as JSON. */
  saveSettings(content) {
    disk.writeFile(this.settingsPath, typeof content === "string" ? content : JSON.stringify(content));
  }

  /** Returns `api` with every callback bound to this process. */
  #bindApi(api) {
    const bindCallback =
      (callback) =>
      (...args) =>
        this.run(() => callback(...args));
    const bindListeners = (emitter) => (type, listener) => emitter.on(type, bindCallback(listener));
    const getters = {
      on: () => bindListeners(api),
      events: () => api.events && { emit: api.events.emit, on: bindListeners(api.events) },
      registerCommand: () => (name, command) =>
        api.registerCommand(name, { ...command, handler: bindCallback(command.handler) }),
    };
    return new Proxy(api, { get: (_api, key) => (getters[key] ? getters[key]() : api[key]) });
  }

  /** Loads the extension for a new session of this process. */
  loadSession({ factories = [openPets], ...options } = {}) {
    const boundFactories = factories.map((factory) => (api) => this.run(() => factory(this.#bindApi(api))));
    return Object.assign(createFakePi({ factories: boundFactories, ...options }), { process: this });
  }
}

export const listPiProcesses = () =>
  [...processTable.values()].filter((candidate) => candidate instanceof PiProcess && candidate.state !== "exited");
