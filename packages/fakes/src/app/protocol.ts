export type { RemoteClient, RemoteScope } from "./remote.ts";
export { reactions } from "./request.ts";
export { type DisplayContent, describeContent, isBusyReaction, Screen, type ScreenState } from "./screen.ts";
