// A separate module, because a standalone Pi before 1.6.0 resolves a package for a static import but not for `import()`.
export { getDiscoveryFilePath, parseIpcEndpoint, validateDiscovery } from "@open-pets/client";
