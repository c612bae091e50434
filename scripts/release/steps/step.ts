import type { Candidate } from "../candidates.ts";
import type { GateInput } from "../gate/input.ts";
import type { Repository } from "../git.ts";
import type { Poll, RegistryContext } from "../registry-context.ts";
import type { StepResult } from "../results.ts";

export interface ReleaseContext extends RegistryContext {
  gateInput: GateInput;
  networkEnv: Record<string, string>;
  /** The evidence directory to which receipts are written. */
  evidenceRoot: string;
  repository: Repository;
}

/** One step for one package. It is idempotent, and returns no notes if it had nothing to do. */
export type Step = (candidate: Candidate, context: ReleaseContext, poll: Poll) => Promise<StepResult>;
