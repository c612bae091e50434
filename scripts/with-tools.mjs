#!/usr/bin/env node
import { launchProgram } from "./setup.mjs";

await launchProgram("setup/main.ts");
