import { readFile } from "node:fs/promises";
import { PreconditionError } from "@open-pets/tooling/program";
import { z } from "zod";

const timeSchema = z.number().nonnegative();
const toolCallFields = {
  at: timeSchema,
  toolCallId: z.string(),
  toolName: z.string(),
  parentToolCallId: z.string().optional(),
};

const eventSchema = z.discriminatedUnion("type", [
  z.object({ at: timeSchema, type: z.enum(["agent_start", "turn_start"]) }),
  z.object({
    at: timeSchema,
    type: z.enum(["ui_prompt_start", "ui_prompt_end"]),
    kind: z.enum(["select", "confirm", "input", "editor", "custom"]).default("confirm"),
  }),
  z.object({
    ...toolCallFields,
    type: z.literal("tool_execution_start"),
    command: z.string().optional(),
    test: z.boolean().optional(),
  }),
  z.object({ ...toolCallFields, type: z.literal("tool_execution_end"), isError: z.boolean() }),
  z.object({ at: timeSchema, type: z.literal("agent_end"), stopReason: z.string() }),
  z.object({ at: timeSchema, type: z.literal("agent_settled"), aborted: z.boolean().optional() }),
]);
const commandSchema = z.object({ command: z.string(), test: z.boolean() });

export type TimelineEvent = z.infer<typeof eventSchema>;
export type LabelledCommand = z.infer<typeof commandSchema>;

async function readJsonLines<Row>(file: string, schema: z.ZodType<Row>): Promise<Row[]> {
  const bytes = await readFile(file).catch((error: NodeJS.ErrnoException) => {
    throw new PreconditionError(`${file} cannot be read (${error.code}). Expected the path of a JSON Lines file.`);
  });
  return new TextDecoder()
    .decode(bytes)
    .split(/\r\n?|\n/)
    .flatMap((line, index) => {
      if (line.trim() === "") return [];
      try {
        return [schema.parse(JSON.parse(line))];
      } catch (error) {
        const reason = error instanceof z.ZodError ? z.prettifyError(error) : "Expected one JSON value in UTF-8.";
        throw new PreconditionError(
          `${file}, line ${index + 1}:\n${reason}\ndocs/performance.md describes the format.`,
        );
      }
    });
}

export async function readTimeline(file: string): Promise<TimelineEvent[]> {
  const events = await readJsonLines(file, eventSchema);
  const unsortedIndex = events.findIndex((event, index) => event.at < (events[index - 1]?.at ?? 0));
  if (unsortedIndex >= 0)
    throw new PreconditionError(
      `${file}: event ${unsortedIndex + 1} is earlier than the previous event. Sort the events by "at".`,
    );
  if (events.at(-1)?.type !== "agent_settled") {
    throw new PreconditionError(`${file} ends with an incomplete run. Expected agent_settled as the last event.`);
  }
  return events;
}

export async function readCommands(file: string): Promise<LabelledCommand[]> {
  const commands = await readJsonLines(file, commandSchema);
  if (commands.length === 0)
    throw new PreconditionError(`${file} is empty. Expected one {"command", "test"} object per line.`);
  return commands;
}
