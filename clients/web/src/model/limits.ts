// The service's limits that more than one view checks for itself.

/** In characters. */
export const LONGEST_SEED = 128;
