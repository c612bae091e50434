import { once } from "node:events";
import { request } from "node:http";
import { listenOnLoopback } from "@open-pets/tooling/loopback";
import { expect, test } from "vitest";
import { formatPrompt, ScriptedModel } from "../src/context/model.ts";
import { Waiter } from "../src/waiter.ts";

test("requests are routed by the Pi name in the user message, even if a tool call contains another prompt", async () => {
  const waiter = new Waiter(new AbortController().signal);
  const model = new ScriptedModel(waiter.notify);
  using listener = await listenOnLoopback(model.server);
  const postMessages = (...messages) =>
    fetch(`http://${listener.address}`, { method: "POST", body: JSON.stringify({ messages, tools: [{}] }) }).then(
      (response) => response.text(),
    );
  const parentResponse = postMessages(
    { role: "user", content: formatPrompt("A", "A job") },
    { role: "assistant", content: formatPrompt("S", "A part") },
  );
  const childResponse = postMessages({ role: "user", content: [{ type: "text", text: formatPrompt("S", "A part") }] });
  await waiter.waitUntil("both requests", () => model.requesterNames.size === 2);

  expect(model.dequeueRequest("B")).toBeUndefined();
  model.dequeueRequest("S").sendResponse("for the child");
  model.dequeueRequest("A").sendResponse("for the parent");
  expect(await childResponse).toContain("for the child");
  expect(await parentResponse).toContain("for the parent");
});

test.each([
  ["CONNECT", "provider.invalid:443"],
  ["GET", "http://provider.invalid/models"],
])("a %s request that uses the server as its proxy is refused and listed", async (method, path) => {
  const model = new ScriptedModel(() => {});
  using listener = await listenOnLoopback(model.server);
  await once(request(`http://${listener.address}`, { method, path }).end(), "error");
  expect(model.proxiedUrls).toEqual([path]);
});
