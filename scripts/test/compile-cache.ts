import { createTempDirectory } from "@open-pets/tooling/temp-directory";

/** Sets `NODE_COMPILE_CACHE` for the test run, which spawns npm and the scripts hundreds of times. */
export default async function setupCompileCache() {
  const directory = await createTempDirectory("openpets-compiled-");
  process.env.NODE_COMPILE_CACHE = directory.path;
  return () => directory[Symbol.asyncDispose]();
}
