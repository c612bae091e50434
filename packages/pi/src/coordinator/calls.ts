// The leader's answers to the calls of a session.
import { selectFollowedSession } from "./arbitration.ts";
import type { Dispatcher } from "./dispatcher.ts";
import type { Call, CallResult, SessionSummary } from "./protocol.ts";
import type { SessionDetails } from "./schema.ts";

export interface CallContext {
  dispatcher: Dispatcher;
  isHandoverPending(): boolean;
  listSessions(): Pick<SessionSummary, "pid" | "state" | "isUnresponsive">[];
  collectDetails(): Promise<SessionDetails[]>;
  countSuspendedLeaders(): Promise<number>;
  /** Returns a promise if the caller is an exiting leader that must first hear from its followers. */
  probeFollowers(): Promise<unknown> | undefined;
  /** Resolves when the caller may exit. */
  waitForWrites(): Promise<unknown> | undefined;
}

function summarizeSessions({ dispatcher, listSessions }: CallContext): SessionSummary[] {
  const sessions = listSessions().map((session) => ({
    ...session,
    petId: dispatcher.slots.getRoute(session.state.pet)?.petId,
  }));
  const responsiveSessions = sessions.filter(({ isUnresponsive }) => !isUnresponsive);
  const followedIds = [...Map.groupBy(responsiveSessions, ({ petId }) => petId).values()].map(
    (group) => selectFollowedSession(group.map(({ state }) => state))?.id,
  );
  return sessions.map((session) => ({ ...session, isFollowed: followedIds.includes(session.state.id) }));
}

export async function runCall(call: Call, context: CallContext): Promise<CallResult> {
  const { dispatcher } = context;
  switch (call.name) {
    case "query":
      return { response: await dispatcher.query(call.method) };
    case "show":
      return { response: await dispatcher.show(call) };
    case "listSessions":
      if (context.isHandoverPending()) await dispatcher.flush();
      return { sessions: summarizeSessions(context) };
    case "describeSessions": {
      if (context.isHandoverPending()) await dispatcher.flush();
      const [details, suspendedLeaderCount] = await Promise.all([
        context.collectDetails(),
        context.countSuspendedLeaders(),
      ]);
      return { details, suspendedLeaderCount, sessions: summarizeSessions(context) };
    }
    case "reopenPet":
      dispatcher.slots.reopen(call.slotKey);
      break;
  }
  await dispatcher.flush();
  await context.probeFollowers()?.then(dispatcher.flush);
  await context.waitForWrites();
  return {};
}
