// A step's fingerprint covers the name and arguments of the factory that created it, and not the factory's code.
// A change to the harness's implementation therefore invalidates no record.
import { computeShortHash, tokenizeJavaScript } from "@open-pets/support";

const callSignature = Symbol("callSignature");

const isPlainObject = (value: unknown): value is Record<string | symbol, unknown> =>
  typeof value === "object" && value !== null && Object.getPrototypeOf(value) === Object.prototype;

/** Tags the steps in `value` with `signature`: the property names and argument lists that led to them. */
function attachSignature(value: unknown, signature: unknown[]): unknown {
  if (typeof value === "function") {
    const callFactory = (...args: unknown[]): unknown => attachSignature(value(...args), [...signature, args]);
    return Object.assign(callFactory, attachSignature({ ...value }, signature), { [callSignature]: signature });
  }
  if (Array.isArray(value)) return value.map((item) => attachSignature(item, signature));
  if (!isPlainObject(value)) return value;
  if ("run" in value) return { ...value, [callSignature]: [value[callSignature], signature] };
  return Object.fromEntries(
    Object.entries(value).map(([key, member]) => [key, attachSignature(member, [...signature, key])]),
  );
}

/** Wraps a step factory, or an object of them, so that each step carries the call that created it. */
export function withCallSignature<Factories>(name: string, factories: Factories): Factories {
  return attachSignature(factories, [name]) as Factories;
}

/** The same functions recur in every scenario and variant, and parsing them is slow. */
const tokensBySource = new Map<string, unknown>();
const tokenizeFunction = (source: string): unknown =>
  tokenizeJavaScript(`(${source})`) ?? tokenizeJavaScript(`({${source}})`);

function toHashableData(value: unknown): unknown {
  if (typeof value === "function") {
    if (callSignature in value) return toHashableData(value[callSignature]);
    return tokensBySource.getOrInsertComputed(String(value), tokenizeFunction);
  }
  if (value instanceof RegExp) return String(value);
  if (Array.isArray(value)) return value.map(toHashableData);
  if (value instanceof Map || value instanceof Set) return toHashableData([...value]);
  if (typeof value !== "object" || value === null) return value;
  // A `ScriptedToolCall` is identified by the tool call that it produces.
  if ("call" in value && typeof value.call === "function") return toHashableData(value.call("<canary>", "<pi>"));
  const fields = Object.fromEntries(Object.entries(value).map(([key, member]) => [key, toHashableData(member)]));
  // A step without a signature is identified by the source of its `run`.
  if (!(callSignature in value)) return fields;
  return {
    ...fields,
    run: toHashableData(value[callSignature]),
    action: { ...(fields.action as object), text: undefined },
  };
}

export const computeFingerprint = (value: unknown): string => computeShortHash(toHashableData(value));
