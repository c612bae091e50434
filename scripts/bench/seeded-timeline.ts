import type { TimelineEvent } from "./inputs.ts";

const runCount = 100;

/** Tool calls with their median duration. Duplicate entries weight the random choice. */
const tools = [
  { toolName: "read", medianMs: 5 },
  { toolName: "edit", medianMs: 15 },
  { toolName: "edit", medianMs: 15 },
  { toolName: "edit", medianMs: 15 },
  { toolName: "bash", medianMs: 30, command: 'grep -rn "retry" src | head -20' },
  { toolName: "bash", medianMs: 60, command: "git status --short && git diff --stat" },
  { toolName: "bash", medianMs: 2500, command: "cd packages/api && npm run build 2>&1 | tail -5" },
  { toolName: "bash", medianMs: 5000, command: "cd api && CI=1 timeout 60 uv run pytest -x" },
];

/** Generates a synthetic session from `seed`: turns take seconds, tools tend to repeat, and 25% of runs are aborted. */
export function generateTimeline(seed: number): TimelineEvent[] {
  let state = (seed % 2_147_483_646) + 1;
  const generateRandom = (): number => {
    state = (state * 48_271) % 2_147_483_647;
    return state / 2_147_483_647;
  };
  const sampleDuration = (medianMs: number): number => Math.ceil(medianMs * 4 ** (generateRandom() * 2 - 1));
  const pickTool = () => tools[Math.floor(generateRandom() * tools.length)] as (typeof tools)[number];

  const events: TimelineEvent[] = [];
  let at = 0;
  for (let run = 0; run < runCount; run++) {
    events.push({ at, type: "agent_start" }, { at, type: "turn_start" });
    for (let tool = pickTool(); generateRandom() < 0.82; tool = generateRandom() < 0.4 ? tool : pickTool()) {
      const { toolName, command, medianMs } = tool;
      const ids = Array.from({ length: generateRandom() < 0.1 ? 3 : 1 }, (_, index) => `call-${events.length + index}`);
      at += sampleDuration(5000);
      for (const toolCallId of ids) events.push({ at, type: "tool_execution_start", toolCallId, toolName, command });
      for (const toolCallId of ids) {
        at += sampleDuration(medianMs);
        events.push({ at, type: "tool_execution_end", toolCallId, toolName, isError: generateRandom() < 0.05 });
      }
      events.push({ at, type: "turn_start" });
    }
    at += sampleDuration(5000);
    const outcomeSample = generateRandom();
    const stopReason = outcomeSample < 0.25 ? "aborted" : outcomeSample < 0.27 ? "error" : "stop";
    events.push(
      { at, type: "agent_end", stopReason },
      { at, type: "agent_settled", aborted: stopReason === "aborted" },
    );
    at += sampleDuration(30_000);
  }
  return events;
}
