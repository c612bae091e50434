import { createSampleReceipt } from "@open-pets/support/samples";
import { computeExtensionDigest, createFullRecord, createFullRecords } from "../../tools/sample-evidence.ts";
import { serveDirectory } from "../../tools/serve.ts";
import { createSiteFixture } from "../site-fixture.ts";

const withdrawalReason = "Zorblax <img src=x id=injected> &amp; hangs";

/** The checkout's records vary, so most tests use a full-size sample site that contains every result type. */
export default async function serveSites(project) {
  const digest = await computeExtensionDigest();
  const records = [
    ...createFullRecords(digest, "linux"),
    createFullRecord(digest, "1.20.0", "windows"),
    createFullRecord(digest, "0.90.0", "windows", "sample-10"),
    createFullRecord(digest, "2.0.0-beta.1", "linux", "sample-10"),
    createFullRecord("b".repeat(64), "1.20.1", "linux"),
  ];
  const receipts = [createSampleReceipt({ withdrawnAt: "2027-01-03T00:00:00.000Z", withdrawalReason })];

  const stack = new AsyncDisposableStack();
  const sampleSite = stack.use(await createSiteFixture({ records, receipts }));
  project.provide("sampleOrigin", stack.use(await serveDirectory(sampleSite.outputDirectory)).origin);
  project.provide("withdrawalReason", withdrawalReason);
  project.provide("distOrigin", stack.use(await serveDirectory(`${project.config.root}/dist`)).origin);
  return () => stack.disposeAsync();
}
