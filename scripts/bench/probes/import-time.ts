/** Loads the built-ins and initializes the module loader, as Pi has before it loads an extension. */
export async function preloadHostModules(): Promise<void> {
  for (const name of ["crypto", "fs", "fs/promises", "net", "os", "path"]) await import(`node:${name}`);
  // The first package import initializes the loader.
  await import("commander");
}

/** Returns the time in ms to import `url`. */
export async function measureImportTime(url: string): Promise<number> {
  await preloadHostModules();
  const startMs = performance.now();
  await import(url);
  return performance.now() - startMs;
}
