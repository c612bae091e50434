import type { Receipt, SupportRecord } from "./schema.ts";

/** Formats a support matrix cell as a valid file name, such as `pi-1.2.3-linux-x64`. */
export function formatCellName({ piVersion, os }: Pick<SupportRecord, "piVersion" | "os">): string {
  return `pi-${piVersion}-${os.name}-${os.arch}`;
}

/** Returns npm's tarball name without `.tgz`, such as `open-pets-pi-0.1.0`. Receipt files use it too. */
export function getTarballBasename({ name, version }: Pick<Receipt, "name" | "version">): string {
  return `${name.replace("@", "").replace("/", "-")}-${version}`;
}
