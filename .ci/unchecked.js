import { readFileSync } from "node:fs";

/** The files that are older than the lint and the type check. Every other file gets them: add none. */
export const UNCHECKED = readFileSync(new URL("unchecked-javascript.txt", import.meta.url), "utf8")
  .trim()
  .split("\n");
