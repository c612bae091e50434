export { computeBuildDigest, readBuildFiles } from "./digest/build.ts";
export { computeDigest, type PackageFiles } from "./digest/digest.ts";
export { tokenizeJavaScript } from "./digest/tokens.ts";
export { computeShortHash } from "./hash.ts";
export { formatCellName, getTarballBasename } from "./names.ts";
export { readWorkspacePatterns, writePinnedPiVersion } from "./pinned-pi.ts";
export { checkRecords, formatRecordCommand, type RecordsCheck, smokeCommand } from "./records-check.ts";
export {
  findFirstReceipt,
  findLatestPublicRelease,
  findLatestRelease,
  findWithdrawal,
  isPublicReceipt,
  publicRegistryUrl,
  selectDisplayedDigest,
} from "./releases.ts";
export { findRepositoryIdentity, type RepositoryIdentity, toPublicUrl } from "./repository.ts";
export type {
  Evidence,
  OsName,
  Receipt,
  RecordedStep,
  ScenarioResult,
  Suite,
  SuiteScenario,
  SupportRecord,
  Variant,
} from "./schema.ts";
export {
  type Cell,
  compareRecords,
  computeSupport,
  createReceipt,
  getCell,
  isPassingRecord,
  type Status,
  type Support,
} from "./status.ts";
export { EvidenceError } from "./store/files.ts";
export { loadCurrentSuite, loadEvidence } from "./store/load.ts";
export {
  type MergeResult,
  mergeRecord,
  replaceCurrentSuite,
  saveCurrentSuite,
  saveReceipt,
  saveRecord,
  withdrawReceipt,
} from "./store/save.ts";
export { anyPiVersion, computeCoverage, createSuite, findVariant } from "./suite.ts";
export {
  clientPackageName,
  createPiCommands,
  isTarget,
  isTargetPi,
  matrixPiVersions,
  oldestPiVersion,
  osLabels,
  packageName,
  piCommands,
  pinnedPiVersion,
  targets,
} from "./targets.ts";
