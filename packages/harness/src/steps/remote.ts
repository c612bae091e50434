import type { RemoteEnv } from "@open-pets/fakes/desktop";
import type { RemoteScope } from "@open-pets/fakes/protocol";
import { ScenarioAssertionError } from "../assertion-error.ts";
import { createActionFactory, type Step } from "../step.ts";

const createAction = createActionFactory("user");

/** The desktop's remote service, on loopback. Its variables apply to every Pi that starts afterwards. */
export const remote = {
  /** Without `scopes`, the client has all of them. From here on, a request to the local app violates an invariant. */
  pairClient: (scopes?: RemoteScope[]): Step =>
    createAction(
      `pairs a remote client${scopes ? ` with the scopes ${scopes.join(" and ")}` : ""}, and sets its variables`,
      async ({ desktop, sandbox }) => Object.assign(sandbox.env, await desktop.pairRemoteClient(scopes)),
    ),

  unsetVariable: (name: keyof RemoteEnv): Step =>
    createAction(`unsets ${name}`, ({ sandbox }) => delete sandbox.env[name]),

  revokeClients: (): Step =>
    createAction("revokes the remote client", ({ desktop }) => (desktop.app.remote.clients = [])),

  expectNoRequest: (): Step => ({
    run({ desktop }) {
      if (desktop.received.length > 0)
        throw new ScenarioAssertionError("expected no request to any desktop", desktop.received.join(""));
    },
  }),
};
