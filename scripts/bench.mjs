#!/usr/bin/env zx
import { launchProgram } from "./setup.mjs";

await launchProgram("bench/main.ts");
