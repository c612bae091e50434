// Entry point of the shell classifier chunk, which is loaded lazily at a session's first run.
import type { ToolKind } from "../pi/tool-classifier.ts";
import { classifyCommand } from "./classify.ts";

export { getCommandTimeoutMs, hasPredicateExitCode } from "./exit-status.ts";

const kinds = { tests: "testing", openpets: "own", other: "running" } as const;

export const getCommandToolKind = (command: string): ToolKind => kinds[classifyCommand(command)];
