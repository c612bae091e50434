import { execFileSync } from "node:child_process";
import { mkdir, rm, symlink, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { expect, test, vi } from "vitest";
import { saveSetting } from "../src/settings/save.ts";
import { createHome, loadSettingValues } from "./settings-fixture.ts";

vi.setConfig({ testTimeout: 30_000 });

/** Creates the repository `~/code/shop`, with three linked worktrees, and the unrelated repository `~/code/blog`. */
async function createRepositories(projects) {
  const { home, file } = await createHome({ projects });
  // A git hook that runs the tests exports the location of its own repository.
  const env = Object.fromEntries(Object.entries(process.env).filter(([name]) => !name.startsWith("GIT_")));
  const runGit = (...args) =>
    execFileSync("git", ["-c", "user.name=Test", "-c", "user.email=test@example.com", ...args], {
      cwd: home,
      env,
      stdio: "pipe",
    });
  for (const name of ["shop", "blog"]) runGit("init", `code/${name}`);
  runGit("-C", "code/shop", "commit", "--allow-empty", "-m", "Start");
  for (const path of ["code/shop-fix", "other/shop née", "code/shop/.worktrees/nested"])
    runGit("-C", "code/shop", "worktree", "add", "--detach", join(home, path));
  return { home, file, runGit, loadValues: (path) => loadSettingValues(join(home, path)) };
}

test("the main worktree's settings hold at the same relative path in each linked worktree", async () => {
  const { loadValues } = await createRepositories({
    "~/code": { pet: "crab", reactions: "off" },
    "~/code/shop": { pet: "fox", label: "Shop" },
    "~/code/shop/web": { label: "Web" },
  });
  for (const root of ["code/shop-fix", "other/shop née", "code/shop/.worktrees/nested"]) {
    expect(await loadValues(root)).toMatchObject({ pet: "fox", label: "Shop" });
    expect(await loadValues(`${root}/web/src`)).toMatchObject({ pet: "fox", label: "Web" });
  }
  expect(await loadValues("code/blog")).toMatchObject({ pet: "crab", label: undefined });
  // `~/code` is above the repository, so it holds only for the worktrees below it.
  expect((await loadValues("code/shop-fix")).reactions).toBe("off");
  expect((await loadValues("other/shop née")).reactions).toBe("all");
});

test("a worktree's own setting wins, and does not reach a worktree that has settings", async () => {
  const { home, file, loadValues } = await createRepositories({ "~/code/shop": { pet: "fox", label: "Shop" } });
  const directory = join(home, "code/shop-fix");
  await saveSetting(file, { name: "label", value: "Fix", directory });
  await saveSetting(file, { name: "reactions", value: "off", directory });
  expect(await loadValues("code/shop-fix")).toMatchObject({ pet: "fox", label: "Fix", reactions: "off" });
  expect(await loadValues("code/shop")).toMatchObject({ label: "Shop", reactions: "all" });
  expect((await loadValues("other/shop née")).label).toBe("Shop");
});

test("a linked worktree's settings hold in the worktrees that have none", async () => {
  const { loadValues } = await createRepositories({ "~/code/shop-fix": { pet: "fox" } });
  for (const path of ["code/shop", "other/shop née"]) expect((await loadValues(path)).pet).toBe("fox");
  expect((await loadValues("code/blog")).pet).toBe("default");
});

test("the worktrees of a bare repository share their settings", async () => {
  const { runGit, loadValues } = await createRepositories({ "~/one": { pet: "fox" } });
  runGit("clone", "--bare", "code/shop", "shop.git");
  for (const path of ["../one", "../two"]) runGit("-C", "shop.git", "worktree", "add", "--detach", path);
  expect((await loadValues("two")).pet).toBe("fox");
});

test("a worktree is found through a symlink, a relative gitdir and a submodule", async () => {
  const { home, runGit, loadValues } = await createRepositories({ "~/code/shop": { pet: "fox" } });
  await symlink(join(home, "code/shop-fix"), join(home, "link"), "junction");
  // Windows does not overwrite a hidden file.
  await rm(join(home, "code/shop-fix/.git"));
  await writeFile(join(home, "code/shop-fix/.git"), "gitdir: ../shop/.git/worktrees/shop-fix\r\n");
  runGit("-C", "code/shop-fix", "-c", "protocol.file.allow=always", "submodule", "add", join(home, "code/shop"), "lib");
  for (const path of ["link", "link/lib"]) expect((await loadValues(path)).pet).toBe("fox");
});

test.each(["", "gitdir: /missing", "\0"])("a .git file that holds %j is ignored", async (content) => {
  const { home } = await createHome({ projects: { "~": { pet: "fox" } } });
  await mkdir(join(home, "shop"));
  await writeFile(join(home, "shop/.git"), content);
  expect((await loadSettingValues(join(home, "shop"))).pet).toBe("fox");
});
