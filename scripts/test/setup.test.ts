import { fileURLToPath } from "node:url";
import { execa } from "execa";
import { expect, test } from "vitest";
import { getSpawnArguments } from "../setup/spawn-arguments.ts";

test.each([
  ["C:\\My Files\\a & b", '"C:\\My Files\\a & b"'],
  ["C:\\ends\\", '"C:\\ends\\\\"'],
  ['say \\"hi"', '"say \\\\""hi"""'],
  ["%PATH%", '"%%cd:~,%PATH%%cd:~,%"'],
  ["a>=1,<2", '"a>=1,<2"'],
  ["", '""'],
])("on Windows, %s is quoted for the shell", (argument, quoted) => {
  expect(getSpawnArguments("npm", [argument], {}, "win32")).toEqual([`npm ${quoted}`, [], { shell: true }]);
});

test("node on Windows, and every command elsewhere, is spawned without a shell", () => {
  expect(getSpawnArguments("node", ['a"%b%'], {}, "win32")).toEqual(["node", ['a"%b%'], {}]);
  expect(getSpawnArguments("npm", ["a b"], {}, "linux")).toEqual(["npm", ["a b"], {}]);
});

test.each(["bench", "pet-watch", "pi-smoke", "release-npm", "with-tools"])(
  "%s.mjs exits with 2 and one message on a Node below 26",
  async (entry) => {
    const fakeVersion = 'data:text/javascript,Object.defineProperty(process.versions,"node",{value:"24.16.0"})';
    const file = fileURLToPath(new URL(`../${entry}.mjs`, import.meta.url));
    const { exitCode, stderr } = await execa(process.execPath, ["--import", fakeVersion, file], { reject: false });
    expect({ exitCode, stderr }).toEqual({
      exitCode: 2,
      stderr:
        "set-up: this repository needs Node 26 or later, but this is Node 24.16.0. Install Node 26, then run this again.",
    });
  },
);
