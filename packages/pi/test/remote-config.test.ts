// No test here opens a connection.
import { expect, it } from "vitest";
import { parseRemoteConfig } from "../src/desktop/remote-transport.ts";

const validEnv = { OPENPETS_REMOTE_ENDPOINT: "tcp://127.0.0.1:4000", OPENPETS_REMOTE_TOKEN: "t".repeat(43) };
const parseWith = (name, value) => parseRemoteConfig({ ...validEnv, [`OPENPETS_REMOTE_${name}`]: value });

it("selects the local app if every variable is unset or blank", () => {
  expect(parseRemoteConfig({ OPENPETS_REMOTE_TOKEN: " " })).toBeUndefined();
});

it.each([
  "127.9.9.9",
  "10.0.0.1",
  "172.16.0.1",
  "172.31.255.1",
  "192.168.1.2",
  "169.254.7.7",
  "100.64.0.1",
  "100.127.0.1",
])("accepts the host %s", (host) =>
  expect(parseWith("ENDPOINT", `tcp://${host}:65535`).endpoint).toEqual({ host, port: 65_535 }),
);

it.each([
  ...["0.0.0.0", "203.0.113.1", "172.15.0.1", "172.32.0.1", "100.63.0.1", "100.128.0.1", "192.169.0.1"],
  ...["localhost", "[::1]", "127.1", "127.0.0.01", "010.0.0.1", "2130706433", "0x7f.0.0.1", "user@127.0.0.1"],
])("rejects the host %s", (host) => {
  expect(parseWith("ENDPOINT", `tcp://${host}:4000`)).toEqual({ invalidEnvVar: "OPENPETS_REMOTE_ENDPOINT" });
});

it.each([
  ...["", ":0", ":080", ":65536", ":4000/", ":4000?a"].map((suffix) => ["ENDPOINT", `tcp://127.0.0.1${suffix}`]),
  ["ENDPOINT", "http://127.0.0.1:4000"],
  ["ENDPOINT", undefined],
  ...[undefined, "t".repeat(42), "t".repeat(257), `${"t".repeat(43)}=`].map((token) => ["TOKEN", token]),
  ...["c".repeat(121), "a.b"].map((clientId) => ["CLIENT_ID", clientId]),
])("rejects %s=%s", (name, value) => {
  expect(parseWith(name, value)).toEqual({ invalidEnvVar: `OPENPETS_REMOTE_${name}` });
});

it("accepts the longest token and client id", () => {
  expect(parseWith("TOKEN", "t".repeat(256)).token).toHaveLength(256);
  expect(parseWith("CLIENT_ID", "c".repeat(120)).clientId).toHaveLength(120);
});
