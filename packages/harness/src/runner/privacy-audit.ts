// Searches everything that leaves Pi for canaries, paths and the desktop's tokens.
import { basename, dirname } from "node:path";
import { ScenarioAssertionError } from "../assertion-error.ts";
import { containsEncoded, findCanaries } from "../context/canaries.ts";
import type { ScenarioContext } from "../context/context.ts";

interface Secret {
  kind: "path" | "token";
  name: string;
  value: string;
}

interface Sink {
  name: string;
  text: string;
  /** The kind of secret that the sink may hold. No sink may hold a canary. */
  allowedKind?: Secret["kind"];
}

/** The JSON array of session details, with any brackets inside its strings. */
const sessionDetailsPattern = /"details":\[(?:[^"\]]|"(?:[^"\\]|\\.)*")*\]/g;

function listSinks(context: ScenarioContext, sharedFileText: string): Sink[] {
  const { desktop, debugLog, debugOutput, commandOutputs, socketWrites } = context;
  // Joined without a separator, so that a value that spans two writes is found.
  const streams = Map.groupBy(socketWrites, ({ pid, side }) => `${pid} ${side}`)
    .values()
    .map((writes) => writes.map(({ text }) => text).join(""))
    .map((stream) => (context.hasListedSessions ? stream.replace(sessionDetailsPattern, "") : stream));
  return [
    { name: "the desktop", text: Buffer.concat(desktop.received).toString(), allowedKind: "token" },
    { name: "the debug log", text: debugLog + debugOutput },
    { name: "the coordinator's socket", text: [...streams].join("\n") },
    { name: "the shared session files", text: sharedFileText },
    { name: "the output of /openpets", text: commandOutputs.join("\n"), allowedKind: "path" },
  ];
}

/** A path is represented by a random base name, which contains no slash that could be escaped. */
function listSecrets({ desktop, sandbox }: ScenarioContext): Secret[] {
  // Each start of the app has a new token, so the earlier ones are taken from the requests.
  const usedTokens = desktop.received.flatMap((payload) => String(payload).match(/(?<="token":")[\w-]{18,}/) ?? []);
  const tokens = new Set([desktop.app.token, ...usedTokens, sandbox.env.OPENPETS_REMOTE_TOKEN ?? []].flat());
  return [
    { kind: "path", name: "home directory path", value: basename(sandbox.root) },
    { kind: "path", name: "discovery file path", value: basename(dirname(desktop.discoveryFile)) },
    ...[...tokens].map((value): Secret => ({ kind: "token", name: "desktop token", value })),
  ];
}

export function* findLeaks(context: ScenarioContext, sharedFileText: string): Generator<ScenarioAssertionError> {
  const { canaries } = context;
  const sinks = listSinks(context, sharedFileText);
  for (const { name, text } of sinks) {
    const sources = findCanaries(text, canaries);
    if (sources.length === 0) continue;
    const leakingLine = text.split("\n").find((line) => findCanaries(line, canaries).length > 0);
    yield new ScenarioAssertionError(`canary leaked from the ${sources.join(" and the ")} to ${name}`, leakingLine);
  }
  for (const { kind, name: secretName, value } of listSecrets(context)) {
    for (const { name, text, allowedKind } of sinks) {
      const leakingLine = kind !== allowedKind && text.split("\n").find((line) => containsEncoded(line, value));
      if (leakingLine) yield new ScenarioAssertionError(`${secretName} leaked to ${name}`, leakingLine);
    }
  }
}
