import { html, type TemplateResult } from "lit";
import { downloadFile, type ExportFormat } from "../../client/download";
import type { Api } from "../../model/types";
import { action } from "../../shell/action";
import type { PageContext } from "../../shell/context";
import { quoted } from "../words";

const FORMATS: [ExportFormat, string][] = [
  ["xlsx", "For Excel (.xlsx)"],
  ["csv", "For other programs (.csv)"],
];

interface Download {
  /** The file's name, without its ending. */
  name: string;
  read: (api: Api, format: ExportFormat) => Promise<unknown>;
  /** Returns false if the operator, once warned, does not want the file. */
  prepare?: () => Promise<boolean>;
  after?: () => unknown;
}

export function downloadButtons(
  context: PageContext,
  { name, read, prepare, after }: Download,
): TemplateResult {
  const save = async (format: ExportFormat) => {
    if (prepare && !(await prepare())) return;
    await downloadFile(context.api, `${name}.${format}`, (api) => read(api, format));
    context.notify(`${quoted(name)} is in your downloads.`);
    if (!context.signal.aborted) await after?.();
  };
  return html`<div class="buttons" role="group" aria-label="Download ${name}">
    ${FORMATS.map(([format, text]) => html`<button @click=${action(context, () => save(format))}>${text}</button>`)}
  </div>`;
}
