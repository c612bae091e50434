import type { Scenario } from "../scenario.ts";
import { appStateScenarios } from "./app-states.ts";
import { commandScenarios } from "./commands.ts";
import { coordinationScenarios } from "./coordination.ts";
import { deliveryScenarios } from "./delivery.ts";
import { dialogScenarios } from "./dialogs.ts";
import { doctorScenarios } from "./doctor.ts";
import { installScenarios } from "./installs.ts";
import { modeScenarios } from "./modes.ts";
import { multiWindowScenarios } from "./multi-window.ts";
import { outcomeScenarios } from "./outcomes.ts";
import { petFallbackScenarios } from "./pet-fallbacks.ts";
import { projectPetScenarios } from "./project-pets.ts";
import { remoteScenarios } from "./remote.ts";
import { runTerminationScenarios } from "./run-termination.ts";
import { sessionIdentityScenarios } from "./session-identity.ts";
import { sessionScenarios } from "./sessions.ts";
import { settingsScenarios } from "./settings.ts";
import { settingsUsageScenarios } from "./settings-usage.ts";
import { subAgentScenarios } from "./sub-agents.ts";
import { taskOutcomeScenarios } from "./task-outcomes.ts";
import { toolPatternScenarios } from "./tool-patterns.ts";
import { toolScenarios } from "./tools.ts";

/** Scheduled in this order, except that `slow` scenarios start first. */
export const scenarios: Scenario[] = [
  ...toolScenarios,
  ...multiWindowScenarios,
  ...coordinationScenarios,
  ...subAgentScenarios,
  ...installScenarios,
  ...deliveryScenarios,
  ...commandScenarios,
  ...settingsScenarios,
  ...settingsUsageScenarios,
  ...sessionIdentityScenarios,
  ...projectPetScenarios,
  ...petFallbackScenarios,
  ...appStateScenarios,
  ...remoteScenarios,
  ...doctorScenarios,
  ...modeScenarios,
  ...runTerminationScenarios,
  ...toolPatternScenarios,
  ...dialogScenarios,
  ...outcomeScenarios,
  ...taskOutcomeScenarios,
  ...sessionScenarios,
];
