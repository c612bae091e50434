import { compareResults, type Figure, type Measure } from "../figure.ts";
import { countLostOutcomes, countLostQuestions } from "../losses.ts";
import { addQuestions } from "../questions.ts";
import { sliceOverlappingSessions } from "../runs.ts";

export const measureRemoteDesktop: Measure = async ({ runProbe, extension }, inputs) => {
  const timeline = addQuestions(inputs.timeline);
  const timelinesByLabel = { "one session": [timeline], "three sessions": sliceOverlappingSessions(timeline) };
  const figures: Figure[] = [];
  for (const [label, timelines] of Object.entries(timelinesByLabel)) {
    async function scoreReplay(isRemote: boolean) {
      const { displayed, ...counts } = await runProbe("replayDeliveries", extension, { timelines, isRemote });
      const questions = countLostQuestions(timelines, displayed);
      return { ...counts, questions, outcomes: countLostOutcomes(timelines, displayed) };
    }
    const [remote, local] = await Promise.all([scoreReplay(true), scoreReplay(false)]);
    const createFigure = compareResults(remote, "local", local);
    const prefix = `Remote, ${label}:`;
    figures.push(
      createFigure(`${prefix} requests`, "", ({ requestCount }) => requestCount),
      { measure: `${prefix} rate-limited requests`, unit: "", extension: remote.rateLimitedCount, limit: 0 },
      ...(["questions", "outcomes"] as const).map((kind) =>
        createFigure(
          `${prefix} ${kind} lost, of ${remote[kind].expectedCount}`,
          "",
          (result) => result[kind].lostCount,
          () => 0,
        ),
      ),
    );
  }
  return figures;
};
