import type { Reaction } from "../reactions.ts";

declare const validated: unique symbol;
/** Text that is safe to send in `pet.say`: a constant of this file, or the result of `validateSpeech`. */
export type Speech = string & { readonly [validated]: true };

export const greetingPhrase = "Hello from Pi!" as Speech;
export const errorPhrases = [
  "Oops, that one did not work.",
  "Hmm, a tool stumbled.",
  "That did not go as planned.",
  "A small bump in the road.",
] as Speech[];

const labelSuffixes: Partial<Record<Reaction, string>> = {
  waiting: "needs you",
  success: "is done",
  error: "ran into a problem",
};

/** Returns the phrase that names `label` for a question or an outcome, and `undefined` for any other `reaction`. */
export function getLabelPhrase(label: Speech | undefined, reaction: Reaction): Speech | undefined {
  return label && labelSuffixes[reaction] ? (`${label} ${labelSuffixes[reaction]}` as Speech) : undefined;
}

/** Replace an earlier phrase, which the app would otherwise keep in the bubble of a later reaction. */
export const neutralPhrases = {
  idle: "Resting",
  thinking: "Thinking",
  working: "Working",
  editing: "Editing",
  running: "Running a command",
  testing: "Running tests",
  waiting: "Pi needs you",
  waving: greetingPhrase,
  success: "Pi is done",
  error: "Pi ran into a problem",
  celebrating: "Hooray!",
} as Record<Reaction, Speech>;
