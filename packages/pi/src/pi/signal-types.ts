import type { EndReason, HoldEvent } from "./event-types.ts";
import type { ToolKind } from "./tool-classifier.ts";

/** `refused`: the call failed because of the user's answer to a question. */
export type ToolResult = "passed" | "failed" | "refused";

export interface HoldSignal extends Pick<HoldEvent, "type" | "kind" | "isActive" | "failed"> {
  /** A hash of the source and the id. */
  key: string;
  /** Whether each start adds a hold, instead of renewing the one with the same `key`. */
  isCounted: boolean;
}

/** The only input from Pi to the rest of the extension. No field holds free text, so none can leak. */
export type Signal =
  | { type: "session_start" | "attempt_start" | "turn_start" | "dialog_start" | "dialog_end" | "interrupted" }
  | { type: "session_switch" | "compaction_start" }
  | { type: "compaction_end"; isManual: boolean; endReason: EndReason }
  | { type: "run_end"; endReason: EndReason }
  | { type: "tool_start"; tool: ToolKind; isNested: boolean }
  | { type: "tool_end"; tool: ToolKind; isNested: boolean; result: ToolResult; mayBeAborted?: boolean }
  | HoldSignal;

export type SignalToken = Signal["type"] | ToolKind | ToolResult | EndReason | HoldSignal["kind"] | "start" | "end";

/** Returns the log tokens of `signal`. */
export function describeSignal(signal: Signal): SignalToken[] {
  const { type } = signal;
  if (type === "hold") return [type, signal.kind, signal.isActive ? "start" : "end"];
  if (type === "tool_end" && signal.result !== "passed") return [type, signal.tool, signal.result];
  if ("tool" in signal) return [type, signal.tool];
  return "endReason" in signal ? [type, signal.endReason] : [type];
}
