#!/usr/bin/env zx
import { launchProgram } from "./setup.mjs";

await launchProgram("watch/main.ts");
