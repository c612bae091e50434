import type { OpenPetsReaction } from "@open-pets/client";
import type { FakeApp } from "@open-pets/fakes/app";
import type { DisplayContent, ScreenState } from "@open-pets/fakes/protocol";
import { sanitizeForTerminal } from "@open-pets/tooling/sanitize";

/** The ASCII art for each reaction: the face, and an icon to its right. */
const sprites: Record<OpenPetsReaction, [face: string, icon: string]> = {
  idle: ["-.-", "z z"],
  thinking: ["o.O", ". o O"],
  working: ["o.o", "[=]"],
  editing: ["o.o", "__/"],
  running: [">.>", ">_"],
  testing: ["O.O", "[?]"],
  waiting: ["o.o", "..?"],
  waving: ["^.^", "o/"],
  success: ["^o^", "[ok]"],
  error: ["x.x", "[!]"],
  celebrating: ["^v^", "* \\o/ *"],
};

/** One line of the history. `pet` is undefined for the default pet. `errorCode` is that of a rejected request. */
export type HistoryEntry = DisplayContent & {
  time: string;
  pet?: string;
  window?: "appears" | "leaves";
  errorCode?: string;
};

const quoteMessage = (message: string): string => `"${sanitizeForTerminal(message)}"`;

export function formatHistoryEntry({ time, pet, window, reaction, message, errorCode }: HistoryEntry): string {
  return [
    time,
    pet && `[${pet}]`,
    window,
    reaction,
    message && quoteMessage(message),
    errorCode && `rejected: ${errorCode}`,
  ]
    .filter(Boolean)
    .join("  ");
}

/** The sprite follows the pose, or the badge of a wave or an outcome, which stands for its short animation. */
function renderPet(displayName: string, { badge, pose, alert, bubble }: ScreenState, hint?: string): string[] {
  const [face, icon] = sprites[badge ?? pose];
  const caption = [`pose: ${pose}`, badge && `badge: ${badge}`, bubble?.message && quoteMessage(bubble.message)];
  return [
    `   n___n   ${displayName}${alert ? "  (!) needs you" : ""}`,
    `  ( ${face} )  ${icon}`,
    `  (_u_u_)~  ${hint ?? caption.filter(Boolean).join("  ")}`,
    "",
  ];
}

/** Renders the current state of each visible pet, followed by the last 8 `entries`. */
export function renderFrame(app: FakeApp, entries: HistoryEntry[]): string {
  const hint = entries.length > 0 ? undefined : "nothing yet: try /openpets test in Pi";
  const pets = app.pets.flatMap(({ id, displayName }) => {
    const screen = app.getScreenState(id);
    return screen ? renderPet(displayName, screen, hint) : [];
  });
  return [...pets, ...entries.slice(-8).map((entry) => `  ${formatHistoryEntry(entry)}`)].join("\n");
}
