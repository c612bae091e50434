import type { TimelineEvent } from "./inputs.ts";

const tools = [{ toolName: "read" }, { toolName: "bash", command: "node format.mjs" }, { toolName: "write" }];

/**
 * Creates a run of `durationMs` with a read, a bash and a write call for each of `fileCount` files. If `caller` is
 * "script", they are nested in one code-mode call; if "model", each has its own turn.
 */
export function createSyntheticRun(
  fileCount: number,
  durationMs: number,
  caller: "script" | "model" = "model",
): TimelineEvent[] {
  const scriptCall = { toolCallId: "script", toolName: "codemode" };
  const intervalMs = Math.floor(durationMs / (fileCount * tools.length + 1));
  const calls = Array.from({ length: fileCount }, () => tools)
    .flat()
    .flatMap((tool, index): TimelineEvent[] => {
      const at = (index + 1) * intervalMs;
      const call = { ...tool, toolCallId: `call-${index}`, ...(caller === "script" && { parentToolCallId: "script" }) };
      const endMs = at + (intervalMs >> 1);
      return [
        { ...call, at, type: "tool_execution_start" },
        { ...call, at: endMs, type: "tool_execution_end", isError: false },
        ...(caller === "model" ? [{ at: endMs, type: "turn_start" as const }] : []),
      ];
    });
  if (caller === "script") {
    calls.unshift({ ...scriptCall, at: intervalMs >> 1, type: "tool_execution_start" });
    calls.push(
      { ...scriptCall, at: durationMs, type: "tool_execution_end", isError: false },
      { at: durationMs, type: "turn_start" },
    );
  }
  return [
    { at: 0, type: "agent_start" },
    { at: 0, type: "turn_start" },
    ...calls,
    { at: durationMs, type: "agent_end", stopReason: "stop" },
    { at: durationMs, type: "agent_settled", aborted: false },
  ];
}
