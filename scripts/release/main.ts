import { runProgram } from "@open-pets/tooling/program";
import { runConfirmation } from "./confirm/confirm.ts";
import { parseOptions } from "./options.ts";
import { runRelease } from "./release.ts";
import { createUi } from "./ui.ts";
import { runWithdrawal } from "./withdraw/withdraw.ts";

await runProgram(async (signal) => {
  const options = parseOptions(process.argv.slice(2));
  using ui = createUi(options, signal);
  if (options.confirm) return await runConfirmation(options.confirm, options, ui, signal);
  if (options.withdraw) return await runWithdrawal(options.withdraw, options, ui, signal);
  return await runRelease(options, ui, signal);
});
