import { checkRecords, packageName } from "@open-pets/support";
import { formatTruncatedList } from "@open-pets/tooling/format-list";
import type { Problem } from "../results.ts";
import type { GateInput } from "./input.ts";

export function* verifyRecords({ candidates, evidence, currentSuite }: GateInput): Generator<Problem> {
  const digest = candidates.find(({ name }) => name === packageName)?.digest;
  if (digest === undefined) return;
  yield* checkRecords({ evidence, currentSuite, digest, formatList: formatTruncatedList }).problems;
}
