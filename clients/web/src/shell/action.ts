import { BadInput } from "../client/errors";
import type { Words } from "../i18n/words";

/** Returns a listener for a press or a submit. Its control shows that it is busy, and ignores a second press. */
export function action(
  { report }: { report: (error: unknown) => void },
  work: (event: Event) => unknown,
): (event: Event) => Promise<void> {
  return async (event) => {
    event.preventDefault();
    const control = (event instanceof SubmitEvent && event.submitter) || (event.currentTarget as Element);
    if (control.hasAttribute("aria-busy")) return;
    control.setAttribute("aria-busy", "true");
    try {
      await work(event);
    } catch (error) {
      report(error);
    } finally {
      control.removeAttribute("aria-busy");
    }
  };
}

/** Returns what is typed in the field called `name` of a form that is being submitted. */
export function typedIn(event: Event, name: string): string {
  return new FormData(event.target as HTMLFormElement).get(name) as string;
}

/** Throws `BadInput` if `text` is too long. It counts as the server does, where `length` would count an emoji twice. */
export function checkLength(words: Words, kind: "name" | "seed", text: string, most: number): void {
  const { length } = [...text.normalize().trim()];
  if (length > most) throw new BadInput(words.t("too-long", { kind, most, length }));
}
