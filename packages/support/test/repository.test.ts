import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import { toPublicUrl } from "../src/index.ts";

const repositoryUrl = "https://git.example/team/pets";

describe("toPublicUrl", () => {
  test.each([
    repositoryUrl,
    ` ${repositoryUrl}.git/\r\n`,
    "HTTPS://Git.Example/team/pets",
    "git.example/team/pets",
    "git+https://git.example/team/pets.git",
    "git@git.example:team/pets.git",
    "git.example:team/pets",
    "ssh://git@git.example:2222/team/pets.git",
    "https://user:hunter2@git.example/team/pets.git",
    "https://hunter2@git.example/team/pets?token=hunter2#hunter2",
  ])("normalizes %j", (remote) => {
    expect(toPublicUrl(remote)).toBe(repositoryUrl);
  });

  test.each([
    "",
    "/srv/git/pets",
    "../team/pets",
    "C:\\code\\pets",
    "C:/code/pets",
    "file:///srv/git/pets",
    "work-alias:team/pets",
    "user:hunter2@git.example/team/pets",
    "https://git.example/pets",
    "https://git.example/team/pets;reboot",
    "https://git.example/team/$(reboot)",
  ])("returns undefined for %j", (remote) => {
    expect(toPublicUrl(remote)).toBeUndefined();
  });

  test("never returns a password or a shell metacharacter", async () => {
    const property = fc.property(fc.string(), fc.string(), (password, name) => {
      const publicUrl = toPublicUrl(`https://me:${encodeURIComponent(password)}hunter2@git.example/team/${name}`);
      expect(publicUrl ?? repositoryUrl).toMatch(/^https:\/\/git\.example\/[\w./~+-]+$/);
    });
    await fc.assert(property, { seed: 15 });
  });
});
