import { FakeApp } from "../src/app/app.ts";

/** Creates a `FakeApp` with a manual clock. `callMethod` returns the result, or the error code. */
export function createTestApp(settings = {}) {
  let now = 0;
  const app = Object.assign(new FakeApp(() => now), settings);
  const sendEnvelope = (fields) =>
    app.handleRequest(
      JSON.stringify({ id: "1", version: 1, token: app.token, method: "hello", params: {}, ...fields }),
    );
  return {
    app,
    sendEnvelope,
    callMethod(method, params = {}) {
      const { result, error } = sendEnvelope({ method, params });
      return result ?? error.code;
    },
    advanceClock(durationMs) {
      now += durationMs;
    },
  };
}
