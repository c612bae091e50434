/** The behavior that differs between versions of the app. */
export interface Profile {
  builtInPetId: string;
  maxRequestBytes: number;
  supportsPool: boolean;
  /**
   * True from 5.0, where every installed pet is a companion with a persistent screen and a saved visibility, and a
   * lease borrows it. Earlier versions create a window for a lease, and have no Motion pets, alert or bubble setting.
   */
  hasCompanions: boolean;
  /** Matches the `pet.say` messages that the app rejects, in addition to its length limit. */
  forbiddenMessagePatterns: RegExp[];
}

/** The built-in pet's id up to 4.1, and an alias of it from 5.0. */
export const legacyBuiltInPetId = "builtin";

/** A version for each profile. */
export const appVersions = { v4: "4.1.0-fake", v5: "5.1.0-fake" } as const;

const v4Profile: Profile = {
  builtInPetId: legacyBuiltInPetId,
  maxRequestBytes: 16 * 1024,
  supportsPool: true,
  hasCompanions: false,
  forbiddenMessagePatterns: [
    /[\r\n]/,
    /```|<script|function\s+\w|=>|\b(?:class|import|export|const|let|var)\b/,
    /https?:\/\/|www\.|\/[\w.-]+\/[\w./-]|[A-Za-z]:\\/,
    /api[_-]?key|secret|token|password|passwd|BEGIN [A-Z ]+PRIVATE KEY/i,
  ],
};

const v5Profile: Profile = {
  builtInPetId: "hoodie-cat-motion",
  maxRequestBytes: Number.POSITIVE_INFINITY,
  supportsPool: true,
  hasCompanions: true,
  forbiddenMessagePatterns: [/[\0\r\n]/],
};

export function getProfile(version: string): Profile {
  if (/^(?:[0-2]\.|3\.0\b)/.test(version)) return { ...v4Profile, supportsPool: false };
  return /^[34]\./.test(version) ? v4Profile : v5Profile;
}
