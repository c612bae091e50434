/** Removes differences in Unicode form, case and separators. */
export const normalizeName = (text: string): string =>
  text
    .normalize("NFKC")
    .toLowerCase()
    .replace(/[\s_-]+/g, "");
