import source from "./messages/en.ftl?raw";
import { Words } from "./words";

/** English is in the script itself, so that a page can say what is wrong when nothing else can be fetched. */
export const ENGLISH_SOURCE = source;
export const ENGLISH = new Words("en", [source]);
