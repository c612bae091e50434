import { normalizeName } from "../system/text.ts";

const maxWordLength = 40;

const normalizeSpelling = (text: string): string => normalizeName(text).replace(/["']/g, "");

/**
 * Counts insertions, deletions, substitutions and swaps of adjacent characters.
 * `leven` and `fastest-levenshtein` count a swap as two.
 */
function computeEditDistance(a: string, b: string): number {
  const rows: number[][] = [];
  const getCell = (i: number, j: number): number => (i === 0 || j === 0 ? i + j : (rows[i]?.[j] ?? Infinity));
  for (let i = 1; i <= a.length; i++) {
    const row: number[] = [];
    rows[i] = row;
    for (let j = 1; j <= b.length; j++) {
      const isSwap = i > 1 && j > 1 && a[i - 1] === b[j - 2] && a[i - 2] === b[j - 1];
      const diagonal = isSwap ? getCell(i - 2, j - 2) + 1 : getCell(i - 1, j - 1) + Number(a[i - 1] !== b[j - 1]);
      row[j] = Math.min(diagonal, getCell(i - 1, j) + 1, getCell(i, j - 1) + 1);
    }
  }
  return getCell(a.length, b.length);
}

/** Returns the `candidates` with a spelling that is nearest to `word`, provided that it is a typo or a prefix. */
export function findNearest<Candidate>(
  word: string,
  candidates: readonly Candidate[],
  listSpellings: (candidate: Candidate) => string[],
): Candidate[] {
  const input = normalizeSpelling(word).slice(0, maxWordLength);
  const maxDistance = input.length < 2 ? 0 : input.length < 6 ? 1 : 2;
  const computeDistance = (spelling: string): number =>
    Math.min(computeEditDistance(input, spelling), input.length > 2 && spelling.startsWith(input) ? 1 : Infinity);
  const distances = candidates.map((candidate) =>
    Math.min(...listSpellings(candidate).map(normalizeSpelling).map(computeDistance)),
  );
  const minDistance = Math.min(maxDistance, ...distances);
  return candidates.filter((_candidate, index) => distances[index] === minDistance);
}
