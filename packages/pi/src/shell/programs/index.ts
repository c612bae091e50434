import type { Rules } from "../rules.ts";
import { createContainerRules } from "./containers.ts";
import { createJavaScriptRules } from "./javascript.ts";
import { createDotnetRules, createJvmRules } from "./managed.ts";
import { createNativeRules } from "./native.ts";
import { createPythonRules } from "./python.ts";
import { createScriptingRules } from "./scripting.ts";
import { createTaskRunnerRules } from "./task-runners.ts";
import { createWrapperRules } from "./wrappers.ts";

/** Returns the rule tables of all known programs. */
export const createRuleTables = (): Rules[] => [
  { "openpets @open-pets/cli": () => "openpets" },
  createWrapperRules(),
  createContainerRules(),
  createTaskRunnerRules(),
  createJavaScriptRules(),
  createPythonRules(),
  createNativeRules(),
  createJvmRules(),
  createDotnetRules(),
  createScriptingRules(),
];
