import type { Scenario } from "../scenario.ts";
import type { Step } from "../step.ts";
import { pet, pi, settings, user, withPi } from "../steps/index.ts";
import type { ExpectedSubstrings } from "../steps/pi.ts";
import {
  finishRun,
  performRun,
  performSilentRun,
  readFile,
  runSubcommand,
  startPiWithGreeting,
} from "./common-steps.ts";

/** Also asserts that the report contains no sandbox path, each of which includes "pi-smoke-". */
const expectReport = (expected: ExpectedSubstrings): Step => pi.expectResponse(expected, ["pi-smoke-"]);

export const doctorScenarios: Scenario[] = [
  {
    name: "doctor",
    title: "/openpets doctor reports versions, settings and the last events, and nothing private",
    steps: [
      settings.writeFile("that contain private text", {
        errorSpeech: "<private>",
        "<private>": true,
        projects: { "<project>": { pet: "<private>" } },
      }),
      [...startPiWithGreeting, pi.expectResponse(["unknown value", "errorSpeech"])],
      [...performRun, user.sendCommand("/openpets doctor")],
      expectReport((context) => [
        `Extension: ${context.config.packages?.extension.manifest.version}`,
        `Pi: ${context.config.pi.version}`,
        `OS: ${process.platform}`,
        `App: ${context.desktop.app.version}`,
        "reactions: all (from the default)",
        "(from the project's settings)",
        "errorSpeech has an unknown value",
        "(this session)",
        "pet.react success accepted",
      ]),
      [pi.expectLog("pet.react success accepted"), user.quitPi()],
    ],
  },
  {
    name: "doctor-from-a-shell",
    title: "From a shell, status and doctor report an open Pi whose reactions are off, and why",
    steps: [
      withPi("A", startPiWithGreeting, runSubcommand("off", "reactions are off"), performSilentRun),
      withPi(
        "B",
        user.runPrintCommand("/openpets status"),
        pi.expectResponse(["Another open Pi has its reactions off"]),
        pi.expectExit(),
      ),
      withPi(
        "B",
        user.runPrintCommand("/openpets doctor"),
        expectReport(["rpc, reactions off (from /openpets"]),
        pi.expectExit(),
      ),
      withPi("A", user.quitPi()),
    ],
  },
  {
    name: "debug-variable",
    title: "OPENPETS_PI_DEBUG=1 prints the log's lines on stderr, and doctor says that it is set",
    env: { OPENPETS_PI_DEBUG: "1", OPENPETS_PI_LOG: "" },
    steps: [
      [...startPiWithGreeting, ...performRun, user.sendCommand("/openpets doctor")],
      [expectReport(["OPENPETS_PI_DEBUG is set"]), user.quitPi(), pi.expectDebugOutput("pet.react success accepted")],
    ],
  },
  {
    name: "unwritable-log",
    title: "A log that cannot be written does not affect Pi, and doctor reports it, also from a shell",
    mode: "print",
    // The parent is a regular file, because permission bits do not restrict root.
    env: { OPENPETS_PI_LOG: "notes.txt/debug.log" },
    steps: [
      [user.runPi({ args: ["/openpets doctor"] }), expectReport(["Log: cannot be written"])],
      [pet.expectReaction("thinking"), ...readFile, ...finishRun, pi.expectExit()],
    ],
  },
];
