// What a process remembers from one election to the next.
import { distantPast } from "../system/time.ts";
import type { CoordinatorDirectory } from "./directory.ts";
import { type ElectionResult, runElection } from "./election.ts";
import type { RoleEndReason } from "./role.ts";

/** Why a process acts alone. */
export type SoloReason = "no_socket" | "incompatible";

export interface Candidate {
  /** Never rejects. */
  runElection(directory: CoordinatorDirectory): Promise<ElectionResult | SoloReason>;
  /** Records that the role which `election` gave has ended. */
  recordRoleEnd(election: ElectionResult, reason: RoleEndReason): void;
}

/** Two processes that share the directory but cannot connect to each other would depose each other without end. */
const maxDepositionCount = 4;
const depositionWindowMs = 10_000;

export function createCandidate(): Candidate {
  let lastTerm = 0;
  let abandonedAddress: string | undefined;
  let incompatibleAddress: string | undefined;
  let depositionTimes: number[] = [];

  return {
    async runElection(directory) {
      const canLead = performance.now() - (depositionTimes.at(-maxDepositionCount) ?? distantPast) > depositionWindowMs;
      const election = await runElection(directory, { lastTerm, abandonedAddress, canLead }).catch(() => undefined);
      if (!election) return "no_socket";
      if (election.role === "follower" && election.term.address === incompatibleAddress) {
        election.socket.destroy();
        return "incompatible";
      }
      lastTerm = election.term.number;
      return election;
    },
    recordRoleEnd({ role, term }, reason) {
      if (reason === "incompatible") incompatibleAddress = term.address;
      else abandonedAddress = term.address;
      if (role === "leader") depositionTimes = [...depositionTimes, performance.now()].slice(-maxDepositionCount);
    },
  };
}
