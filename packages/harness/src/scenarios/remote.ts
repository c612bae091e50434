// A desktop that Pi reaches through its remote service. A local app is discoverable too, and must receive nothing.
import type { Scenario } from "../scenario.ts";
import { app, pet, pi, remote, user, withPi } from "../steps/index.ts";
import {
  finishRun,
  performRun,
  performSilentRun,
  runSubcommand,
  startBothWindows,
  startPiWithGreeting,
  startRun,
  startTests,
  useApp5,
  writeFoxSetting,
} from "./common-steps.ts";

export const remoteScenarios: Scenario[] = [
  {
    name: "remote-two-windows",
    title: "Two windows share a remote desktop's pet, and send nothing to the local app",
    slow: true,
    steps: [
      [remote.pairClient(), ...startBothWindows, ...withPi("A", startRun, startTests)],
      [...withPi("B", performRun), pet.expectReaction("testing", { minDelayMs: 2500 })],
      withPi("B", runSubcommand("status", "reachable on a remote desktop"), runSubcommand("doctor", "Desktop: remote")),
      withPi("A", pi.releaseTool("tests"), finishRun, user.quitPi()),
      withPi("B", runSubcommand("test", "shown"), pet.expectMessage({ reaction: "waving" }), user.quitPi()),
    ],
  },
  {
    name: "remote-incomplete",
    title: "With a remote token but no endpoint, nothing is sent anywhere, and status names the variable",
    steps: [
      [remote.pairClient(), remote.unsetVariable("OPENPETS_REMOTE_ENDPOINT"), user.startPi(), ...performSilentRun],
      ["status", "test"].flatMap((input) => runSubcommand(input, "nothing is sent", "OPENPETS_REMOTE_ENDPOINT")),
      [user.quitPi(), remote.expectNoRequest()],
    ],
  },
  {
    name: "remote-refused-token",
    title: "With a remote token that was revoked, Pi works as usual, and status says to pair again",
    steps: [
      [remote.pairClient(), remote.revokeClients(), user.startPi(), ...performSilentRun],
      [...runSubcommand("status", "refused the remote token", "Pair a new client"), user.quitPi()],
    ],
  },
  {
    name: "remote-missing-scope",
    title: "A remote client without the scope say still reacts, and test and status name the scope",
    steps: [
      [remote.pairClient(["status", "react"]), ...startPiWithGreeting, ...runSubcommand("test", "lacks its scope")],
      [...performRun, ...runSubcommand("status", "lacks a scope", "has: say"), user.quitPi()],
    ],
  },
  {
    name: "remote-bubbles-off",
    title: "With a remote desktop's bubbles off, test says that they are off",
    steps: [
      [useApp5, app.disableBubbles(), remote.pairClient(), ...startPiWithGreeting, ...performRun],
      [user.sendCommand("/openpets test"), pi.expectResponse(["bubbles are switched off"], ["hidden"])],
      [pet.expectReaction("waving"), user.quitPi()],
    ],
  },
  {
    name: "remote-pets",
    title: "On a remote desktop, the default pet reacts whichever is chosen, and pet and pets say so",
    steps: [
      [remote.pairClient(), writeFoxSetting, ...startPiWithGreeting],
      [...performRun, ...runSubcommand("status", "shows only its default pet")],
      [
        ...runSubcommand("pets", "does not list its pets"),
        ...runSubcommand("set pet pool", "shows only its default pet"),
      ],
      user.quitPi(),
    ],
  },
];
