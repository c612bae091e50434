import type { Socket } from "node:net";
import { guardCallback } from "./errors.ts";

/** Calls `onLine` with each line of `socket`, or with `undefined` when a line exceeds `maxLength` characters. */
export function readLines(socket: Socket, maxLength: number, onLine: (line: string | undefined) => void): void {
  const emitLine = guardCallback(onLine);
  let partialLine = "";
  socket.setEncoding("utf8");
  socket.on("data", (chunk: string) => {
    const lines = chunk.split("\n");
    lines[0] = partialLine + lines[0];
    partialLine = lines.pop() ?? "";
    for (const line of lines) emitLine(line.length > maxLength ? undefined : line);
    if (partialLine.length <= maxLength) return;
    partialLine = "";
    emitLine(undefined);
  });
}
