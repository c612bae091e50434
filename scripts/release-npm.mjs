#!/usr/bin/env zx
import { launchProgram } from "./setup.mjs";

await launchProgram("release/main.ts");
