import { describe, expect, it } from "vitest";
import { advanceTime, getShownReactions, runSlashCommand, runTool, startBusySession, startSession } from "./helpers.ts";
import { disk } from "./os/disk.ts";
import { network, networkFunctions } from "./os/network.ts";
import { SimulatedProcess } from "./os/process.ts";
import { cacheDirectory } from "./simulation.ts";

describe("a peer that breaks the protocol", () => {
  /** Sends `text` to the leader from another process. Returns the messages that came back before it disconnected. */
  async function sendToLeader(text) {
    const address = [...network.servers.keys()].find((candidate) => candidate.startsWith(cacheDirectory));
    const socket = networkFunctions.createConnection(new SimulatedProcess(), address);
    const messages = [];
    socket.on("data", (line) => messages.push(JSON.parse(line))).on("connect", () => socket.write(text));
    await advanceTime();
    expect(socket.destroyed).toBe(true);
    return messages;
  }

  it.each([
    ["another version", '{"type":"hello","version":0,"processId":"a","pid":1,"actedAlone":false}\n'],
    ["a message before hello", '{"type":"resign"}\n'],
    ["text that is not JSON", "GET /\n"],
    ["a line above the size limit", " ".repeat(2 ** 20 + 1)],
  ])("with %s is rejected, and disturbs nothing", async (_name, text) => {
    const pi = await startBusySession();
    expect(await sendToLeader(text)).toEqual([{ type: "reject", expectedVersion: expect.any(Number) }]);
    await runTool(pi, "edit");
    expect(getShownReactions()).toEqual(["thinking", "editing"]);
  });

  it("as the leader makes a session act alone until it exits, which status reports", async () => {
    (await startSession()).process.kill();
    const socketName = disk.listNames(cacheDirectory).find((name) => name.endsWith(".sock"));
    const otherVersion = new SimulatedProcess();
    networkFunctions
      .createServer(otherVersion, (socket) => socket.write('{"type":"reject","expectedVersion":0}\n'))
      .listen(`${cacheDirectory}/${socketName}`);
    const pi = await startBusySession();
    expect(getShownReactions()).toEqual(["thinking"]);
    expect(await runSlashCommand(pi, "status")).toContain("different version");
    otherVersion.kill();
    await advanceTime(2100);
    expect(await runSlashCommand(pi, "status")).not.toContain("acts alone");
  });
});
