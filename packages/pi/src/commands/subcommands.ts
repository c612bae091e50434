/** The subcommands of `/openpets`. */
export const subcommands = [
  { name: "status", argument: "", description: "Tells whether the desktop app can be reached, and what to do if not." },
  { name: "sessions", argument: "", description: "Lists your open sessions, and which of them wait for you." },
  { name: "test", argument: "", description: "Makes the pet wave and say hello." },
  { name: "react", argument: "<reaction>", description: "Shows one reaction." },
  { name: "say", argument: "<message>", description: "Shows one short speech bubble." },
  { name: "off", argument: "", description: "Stops automatic reactions until this Pi exits." },
  { name: "on", argument: "", description: "Resumes automatic reactions." },
  {
    name: "set",
    argument: "<name> <value> [--project]",
    description: "Saves a setting. The value reset removes it. Alone, it lists the settings.",
  },
  { name: "pets", argument: "", description: "Lists the installed pets, and marks the one in use." },
  { name: "doctor", argument: "", description: "Prints a report to paste into a bug report." },
  { name: "help", argument: "", description: "Lists the subcommands." },
] as const;

export type SubcommandName = (typeof subcommands)[number]["name"];
