export { obtainPi, offlinePiEnv } from "./pi/obtain.ts";
export { runSuiteOnTarball, verifyPublishedInstall } from "./release-checks.ts";
export { describeCurrentSuite } from "./suite/describe.ts";
