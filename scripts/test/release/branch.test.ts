import { join } from "node:path";
import { expect, test } from "vitest";
import { findBranchProblems } from "../../release/branch.ts";
import { createEmptyClone } from "./clone.ts";

const getProblemMessages = async ({ root }) =>
  (await findBranchProblems(root, new AbortController().signal)).map(({ message }) => message);

async function createCloneWithRemote(name) {
  const [clone, remote] = [
    await createEmptyClone("http://127.0.0.1:1/"),
    await createEmptyClone("http://127.0.0.1:1/"),
  ];
  await remote.commitAll();
  await clone.runGit("remote", "add", name, remote.root);
  await clone.runGit("pull", name, "main");
  return { clone, remote };
}

test("only the branch main is accepted, even when a tag has the same name", async () => {
  const { clone } = await createCloneWithRemote("origin");
  await clone.runGit("tag", "main");
  expect(await getProblemMessages(clone)).toEqual([]);
  await clone.runGit("switch", "--create", "fix/main");
  expect(await getProblemMessages(clone)).toEqual([
    "Releases require the branch main, but HEAD is on the branch fix/main.",
  ]);
  await clone.runGit("switch", "--detach");
  expect(await getProblemMessages(clone)).toEqual(["Releases require the branch main, but HEAD is detached."]);
});

test.each(["origin", "upstream"])("main may be ahead of %s, but not behind it, fetched or not", async (name) => {
  const { clone, remote } = await createCloneWithRemote(name);
  await clone.writeFiles({ "local.txt": "" });
  await clone.commitAll();
  expect(await getProblemMessages(clone)).toEqual([]);
  await remote.commitAll();
  expect(await getProblemMessages(clone)).toEqual([`main is behind ${name}/main.`]);
  await clone.runGit("fetch", name);
  expect(await getProblemMessages(clone)).toEqual([`main is behind ${name}/main.`]);
  await clone.runGit("merge", "--no-edit", `${name}/main`);
  expect(await getProblemMessages(clone)).toEqual([]);
});

test("the remote that main tracks is queried, and a failed query is a problem", async () => {
  const { clone } = await createCloneWithRemote("origin");
  await clone.runGit("remote", "add", "moved", join(clone.homeDirectory, "missing remote"));
  expect(await getProblemMessages(clone)).toEqual([]);
  await clone.runGit("config", "branch.main.remote", "moved");
  expect(await getProblemMessages(clone)).toEqual(["Could not query the remote moved, so main may be behind it."]);
});
