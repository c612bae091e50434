/** Monotonic times that precede and follow every other. */
export const distantPast: number = Number.NEGATIVE_INFINITY;
export const distantFuture: number = Number.POSITIVE_INFINITY;
