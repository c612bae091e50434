import { formatCellName, type SupportRecord } from "@open-pets/support";
import { basePath } from "./base-path.ts";
import { pagePaths } from "./page-paths.ts";

const integrationsPath = `${basePath}integrations`;

export const links = {
  guide: basePath + pagePaths.guide,
  evidence: basePath + pagePaths.evidence,
  troubleshooting: basePath + pagePaths.troubleshooting,
  card: `${integrationsPath}/pi.json`,
  schema: `${integrationsPath}/pi/openpets.schema.json`,
  icon: `${integrationsPath}/pi.svg`,
  badge: `${integrationsPath}/pi-badge.svg`,
};

export function getRecordLink(record: SupportRecord): string {
  return `${links.guide}records/${formatCellName(record)}/`;
}

export function getScenarioLink(record: SupportRecord, scenarioName: string): string {
  return `${getRecordLink(record)}#scenario-${scenarioName}`;
}

/** Returns the link to the row of `piVersion` in the results matrix. */
export function getVersionLink(piVersion: string): string {
  return `${links.evidence}#pi-${piVersion}`;
}
