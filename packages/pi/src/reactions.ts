/** Every reaction that the desktop supports. A `busy` one is displayed for 120 s, any other for 4 s. */
export const reactions = [
  { name: "idle", busy: false, when: "You abort a task, or quit Pi while it is busy" },
  { name: "thinking", busy: true, when: "A run starts" },
  { name: "working", busy: true, when: "Any other tool, a later turn, a summary or background work is under way" },
  { name: "editing", busy: true, when: "A tool edits, writes or patches a file" },
  { name: "running", busy: true, when: "A shell command is under way" },
  { name: "testing", busy: true, when: "A tool or shell command runs tests" },
  { name: "waiting", busy: true, when: "A dialog or another package waits for you" },
  { name: "waving", busy: false, when: "You open, resume or reload a session" },
  { name: "success", busy: false, when: "A task, /compact or /tree summary is over, with no known failure" },
  {
    name: "error",
    busy: false,
    when: "A tool, a summary or the model fails, or a task's last tools or last tests failed",
  },
  { name: "celebrating", busy: false, when: "Only when you ask for it" },
] as const;

export type Reaction = (typeof reactions)[number]["name"];

export function isBusy(reaction: Reaction | undefined): boolean {
  return reactions.some(({ name, busy }) => busy && name === reaction);
}
