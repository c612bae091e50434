import { type OsName, packageName, piCommands, type Status, type SupportRecord } from "@open-pets/support";
import type { InstallCommands } from "../install/commands.ts";
import { getRecordLink, links } from "../links.ts";
import { getRecordResult, statusLabels } from "./labels.ts";
import type { SiteSupport, Withdrawal } from "./read.ts";
import { getLastTestedAt } from "./summary.ts";

interface TestedRun {
  piVersion: string;
  os: OsName;
  arch: string;
  result: "passed" | "failed";
  desktop: "stand-in" | "app";
  evidence: string;
  decides: boolean;
}

/** The schema of `/integrations/pi.json`, which the desktop app and other listings read. See docs/site.md. */
export interface Card {
  format: 1;
  id: string;
  name: string;
  description: string;
  icon: string;
  guide: string;
  status: Status;
  statusLabel: string;
  active: boolean;
  package: { name: string; version: string | null };
  commands: InstallCommands;
  /** `remove` is for the withdrawn npm version. `commands.remove` is for git if no other release exists. */
  withdrawals: (Withdrawal & { remove: string | null })[];
  tested: { digest: string; at: string | null; runs: TestedRun[]; earlierRuns: (TestedRun & { digest: string })[] };
}

export function createCard(support: SiteSupport, commands: InstallCommands): Card {
  const toTestedRun = (record: SupportRecord): TestedRun => ({
    piVersion: record.piVersion,
    os: record.os.name,
    arch: record.os.arch,
    result: getRecordResult(record),
    desktop: record.desktop.kind,
    evidence: getRecordLink(record),
    decides: support.decidingRecords.includes(record),
  });
  return {
    format: 1,
    id: "pi",
    name: "Pi",
    description: "Your pet shows what the Pi coding agent is doing, through a Pi extension.",
    icon: links.icon,
    guide: links.guide,
    status: support.status,
    statusLabel: statusLabels[support.status].label,
    active: support.status === "supported",
    package: { name: packageName, version: support.receipt?.version ?? null },
    commands,
    withdrawals: support.withdrawals.map((withdrawal) => ({
      ...withdrawal,
      remove: withdrawal.version === null ? null : piCommands.remove,
    })),
    tested: {
      digest: support.digest,
      at: getLastTestedAt(support) ?? null,
      runs: support.records.map(toTestedRun),
      earlierRuns: support.earlierRecords.map((record) => ({ ...toTestedRun(record), digest: record.digest })),
    },
  };
}
