// The simulated clock and event loop. Every callback belongs to a process, and runs only while that process does.
import { AsyncLocalStorage } from "node:async_hooks";

interface TaskOwner {
  pid: number;
  state: "running" | "suspended" | "exited";
  latencyMs: number;
  run(callback: () => void): void;
}

interface Task {
  owner: TaskOwner;
  dueAt: number;
  callback(): void;
  isTimer: boolean;
  isReferenced: boolean;
}

const realSetImmediate = setImmediate;
const flushMicrotasks = () => new Promise((resolve) => realSetImmediate(resolve));
/** More tasks than this at one instant mean a busy loop. */
const maxTasksPerInstant = 50_000;

export const processStorage = new AsyncLocalStorage<TaskOwner>();

class Scheduler {
  now = 0;
  /** Ordered by `dueAt`, then by insertion. */
  #queue: Task[] = [];
  /** The tasks that became due while their owner was suspended. */
  #deferredTasks: Task[] = [];

  reset() {
    this.now = 0;
    this.#queue = [];
    this.#deferredTasks = [];
  }

  #insert(task: Task) {
    this.#queue.splice(this.#queue.findLastIndex(({ dueAt }) => dueAt <= task.dueAt) + 1, 0, task);
  }

  schedule(owner: TaskOwner, delayMs: number, callback: () => void, isTimer = false): Task {
    const task = { owner, dueAt: this.now + delayMs, callback, isTimer, isReferenced: true };
    if (owner.state !== "exited") this.#insert(task);
    return task;
  }

  cancel(predicate: (task: Task) => boolean) {
    this.#queue = this.#queue.filter((task) => !predicate(task));
    this.#deferredTasks = this.#deferredTasks.filter((task) => !predicate(task));
  }

  /** Overdue timers run before pending I/O, as in Node's event loop. */
  resume(owner: TaskOwner) {
    const tasks = this.listTasks().filter((task) => task.owner === owner && task.dueAt <= this.now);
    this.cancel((task) => tasks.includes(task));
    for (const task of tasks.sort((a, b) => Number(b.isTimer) - Number(a.isTimer)))
      this.#insert(Object.assign(task, { dueAt: this.now }));
  }

  listTasks = () => [...this.#deferredTasks, ...this.#queue];

  /** Runs the tasks of the next `durationMs`. Stops early, and returns true, once `isDone` does. */
  async advance(durationMs: number, isDone = () => false) {
    const endAt = this.now + durationMs;
    for (let taskCount = 0; ; taskCount++) {
      await flushMicrotasks();
      if (isDone()) return true;
      const task = this.#queue[0];
      if (!task || task.dueAt > endAt) break;
      if (task.dueAt > this.now) taskCount = 0;
      if (taskCount > maxTasksPerInstant) throw new Error(`Busy loop in process ${task.owner.pid} at ${this.now} ms`);
      this.#queue.shift();
      this.now = task.dueAt;
      if (task.owner.state === "suspended") this.#deferredTasks.push(task);
      else task.owner.run(task.callback);
    }
    this.now = endAt;
    return false;
  }
}

export const scheduler = new Scheduler();

/** Like Node, it uses 1 ms for a `delayMs` that is out of range. */
function startTimer(owner: TaskOwner, callback: () => void, delayMs: number, repeats: boolean) {
  const intervalMs = delayMs >= 1 && delayMs < 2 ** 31 ? Math.trunc(delayMs) : 1;
  function runCallback() {
    if (repeats) handle.task = Object.assign(scheduleNext(), { isReferenced: handle.task.isReferenced });
    callback();
  }
  const scheduleNext = () => scheduler.schedule(owner, intervalMs + owner.latencyMs, runCallback, true);
  const handle = {
    task: scheduleNext(),
    unref() {
      handle.task.isReferenced = false;
      return handle;
    },
  };
  return handle;
}

const clearTimer = (_owner, handle) => handle && scheduler.cancel((task) => task === handle.task);

export const timerFunctions = {
  setTimeout: (owner, callback, delayMs) => startTimer(owner, callback, delayMs, false),
  setInterval: (owner, callback, delayMs) => startTimer(owner, callback, delayMs, true),
  setImmediate: (owner, callback) => scheduler.schedule(owner, owner.latencyMs, callback),
  clearTimeout: clearTimer,
  clearInterval: clearTimer,
};

/** Returns each of `simulated` as a function that takes the current process first, and is `real` outside any process. */
export function interceptCalls(real: object, simulated: Record<string, (...args) => unknown>) {
  return Object.fromEntries(
    Object.entries(simulated).map(([name, simulate]) => {
      const realFunction = real[name];
      function dispatchCall(...args) {
        const owner = processStorage.getStore();
        return owner ? simulate(owner, ...args) : realFunction(...args);
      }
      return [name, dispatchCall];
    }),
  );
}

export const createSystemError = (code: string, path = "") => Object.assign(new Error(`${code}: ${path}`), { code });
