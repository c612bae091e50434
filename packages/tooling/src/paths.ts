import { isAbsolute, relative, sep } from "node:path";

export function isInsideDirectory(directory: string, path: string): boolean {
  const relativePath = relative(directory, path);
  return !isAbsolute(relativePath) && relativePath.split(sep)[0] !== "..";
}

/** Whether `directory`, a package's real path, is workspace source under `root` rather than an installed dependency. */
export function isWorkspacePackage(root: string, directory: string): boolean {
  return isInsideDirectory(root, directory) && !relative(root, directory).split(sep).includes("node_modules");
}
