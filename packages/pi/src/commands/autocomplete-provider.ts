import type { ExtensionContext } from "@earendil-works/pi-coding-agent";

type ProviderWrapper = Parameters<ExtensionContext["ui"]["addAutocompleteProvider"]>[0];

const isOpenPetsCommand = (line: string | undefined): boolean => line?.startsWith("/openpets ") === true;

/**
 * With no completion list open, Pi treats Tab after a command name as file completion (`force`). This wrapper clears
 * `force` for `/openpets`, so that Pi requests argument completions. It reads only the prefix of the current line.
 */
export const wrapAutocompleteProvider: ProviderWrapper = (provider) => ({
  getSuggestions(lines, row, column, options) {
    return provider.getSuggestions(
      lines,
      row,
      column,
      options.force && isOpenPetsCommand(lines[row]) ? { ...options, force: false } : options,
    );
  },
  applyCompletion: provider.applyCompletion.bind(provider),
  shouldTriggerFileCompletion: (lines, row, column) =>
    isOpenPetsCommand(lines[row]) || (provider.shouldTriggerFileCompletion?.(lines, row, column) ?? true),
});
