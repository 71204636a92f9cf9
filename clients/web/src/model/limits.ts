// The service's limits that more than one view checks for itself.

/** In characters. */
export const LONGEST_SEED = 128;

/** The most items of a list that the API gives at once. */
export const LARGEST_PAGE = 100;
