export type EndReason = "finished" | "failed" | "aborted";

/** The start or end of background work, or of a wait for the user outside Pi's dialogs. Either defers the outcome. */
export interface HoldEvent {
  type: "hold";
  kind: "work" | "wait";
  /** The namespace of `id`. */
  source: string;
  /** If absent, the holds of `source` are counted. */
  id?: string;
  isActive: boolean;
  failed?: boolean;
  /** The user's answer to a permission prompt, if the host reports it. */
  answer?: { callId: string | undefined; isApproved: boolean };
}

/** The fields of Pi's events that the extension may read. Only modules in this directory read them. */
export type PiEvent =
  | { type: "session_start" | "session_switch" | "attempt_start" | "turn_start" | "prompt_end" | "interrupted" }
  /** Also for a branch summary. `isWatched`: a `compaction_end` follows even if the host emits no event. */
  | { type: "compaction_start"; isWatched: boolean }
  | { type: "compaction_end"; isManual: boolean; endReason: EndReason }
  | { type: "run_end"; endReason: EndReason }
  | { type: "prompt_start"; isCustom: boolean }
  | {
      type: "call_start";
      id: string;
      name: string;
      parentId?: string;
      getArgument(name: "command" | "tool" | "timeout"): unknown;
    }
  | { type: "call_progress"; id: string }
  /** `durationMs` is the execution time, if the host reports it. `mayBeAborted`: the host has no abort signal. */
  | { type: "call_end"; id: string; failed: boolean; durationMs?: number; mayBeAborted?: boolean }
  | HoldEvent;

/** An event, and the monotonic time of its handler. */
export interface QueuedEvent {
  event: PiEvent;
  receivedAt: number;
}
