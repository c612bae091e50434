#!/usr/bin/env zx
import { launchProgram } from "./setup.mjs";

await launchProgram("../packages/harness/src/cli/main.ts");
