import { createOpenPetsClient, type OpenPetsReaction } from "@open-pets/client";
import type { ExtensionFactory } from "@open-pets/fakes/pi";

const errorWindowMs = 1500;
const client = createOpenPetsClient({ connectTimeoutMs: 500, responseTimeoutMs: 500 });

function getToolReaction(name: string, command: string): OpenPetsReaction {
  if (/edit|write|patch|apply/.test(name)) return "editing";
  if (/\b(tests?|vitest|jest|pytest|mocha|rspec)\b/.test(`${name} ${command.slice(0, 300)}`)) return "testing";
  return /bash|shell/.test(name) ? "running" : "working";
}

const sendInBackground = (reaction: OpenPetsReaction): void => void client.react(reaction).catch(() => {});

/** A naive extension: it imports the client eagerly and sends one request per event. */
const registerBaseline: ExtensionFactory = (pi) => {
  let lastFailureMs = Number.NEGATIVE_INFINITY;

  pi.on("session_start", () => sendInBackground("waving"));
  pi.on("agent_start", () => sendInBackground("thinking"));
  pi.on("turn_start", () => sendInBackground("working"));
  pi.on("tool_execution_start", (event) => sendInBackground(getToolReaction(event.toolName, event.args.command ?? "")));
  pi.on("tool_execution_end", (event) => {
    if (!event.isError) return;
    lastFailureMs = performance.now();
    sendInBackground("error");
  });
  pi.on("agent_end", () => {
    if (performance.now() - lastFailureMs > errorWindowMs) sendInBackground("success");
  });
  pi.on("session_shutdown", () => sendInBackground("idle"));
};

export default registerBaseline;
