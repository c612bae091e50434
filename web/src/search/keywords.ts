/** Words that users search for but that a section's title lacks, by the section's id. */
export const keywordsBySection = new Map([
  ["install", "setup, set up, get started"],
  ["fewer-bubbles", "mute, silence, silent, too noisy, noise, annoying, distracting, disable, turn off, notifications"],
  ["a-pet-on-another-machine", "remote desktop, SSH, container, Docker"],
  ["which-session-needs-me", "label, list sessions"],
  ["update", "upgrade, new version"],
  ["uninstall", "remove, delete"],
]);
