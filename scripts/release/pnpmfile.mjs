// pnpm 11 writes `workspace:` dependencies in the order in which it resolves them, which varies between runs.
// A rerun of a release must pack the same bytes, so this hook sorts them.

const dependencyFields = ["dependencies", "optionalDependencies", "peerDependencies", "devDependencies"];

function sortDependencies(manifest) {
  for (const field of dependencyFields.filter((name) => manifest[name])) {
    manifest[field] = Object.fromEntries(Object.entries(manifest[field]).sort(([a], [b]) => (a < b ? -1 : 1)));
  }
  return manifest;
}

export const hooks = { beforePacking: sortDependencies };
