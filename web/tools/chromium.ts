import { type Browser, chromium } from "playwright-core";
import which from "which";

export async function launchChromium(): Promise<Browser> {
  const executable = process.env.OPENPETS_CHROMIUM?.trim() || "chromium";
  const executablePath = await which(executable, { nothrow: true });
  if (executablePath === null) {
    throw new Error(
      `Browser executable not found: ${executable}. Install Chromium, or set OPENPETS_CHROMIUM to the path of a Chromium or Chrome.`,
    );
  }
  return chromium.launch({ executablePath, args: ["--disable-gpu", "--disable-quic"] });
}
