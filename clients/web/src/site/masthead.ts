// The top of every page of the site: its name, its tabs, and the buttons for help and language.

import { html, nothing, type TemplateResult } from "lit";
import { icon } from "../components/icons";
import { LANGUAGES, nativeName } from "../i18n/languages";
import type { Words } from "../i18n/words";
import type { Service } from "../model/types";
import { cssOf, rgbOf, textOn } from "../shell/colors";
import type { Sheets } from "../shell/sheets";
import { brand } from "../shell/window";
import { openHowToPlay } from "../views/parts/rules";
import { type Tab, TAB_ICONS } from "./routes";

interface Masthead {
  words: Words;
  sheets: Sheets;
  siteName: string;
  service: Service | null;
  tab?: Tab;
  signIn: TemplateResult | null;
  onLanguage: (language: string) => void;
}

export function masthead(state: Masthead): TemplateResult {
  const { words, service, signIn } = state;
  const { t } = words;
  const names = { play: t("tab-play"), daily: t("tab-daily"), boards: t("tab-boards"), you: t("tab-you") };
  const tab = (id: Tab) =>
    html`<a href=${id === "play" ? "#/" : `#/${id}`} aria-current=${id === state.tab ? "page" : nothing}>
      ${icon(TAB_ICONS[id])}${names[id]}
    </a>`;
  const color = service?.color;
  const colors = color ? `--brand: ${color}; --on-brand: ${cssOf(textOn(rgbOf(color)))}` : "";
  const isCrowded = Boolean(signIn || service?.about_url) || state.siteName.length > 14;
  return html`
    <header
      class="masthead ${color ? "branded" : ""} ${isCrowded ? "crowded" : ""} ${state.siteName.length > 26 ? "long-name" : ""}"
      .style=${colors}
    >
      ${brand(state.siteName)}
      <nav class="tabs" aria-label=${t("tabs")}>${(Object.keys(TAB_ICONS) as Tab[]).map(tab)}</nav>
      <div class="tools">
        ${signIn}
        ${
          service?.about_url
            ? html`<a class="button quiet round" href=${service.about_url} aria-label=${t("about")}
                >${icon("about")}</a
              >`
            : nothing
        }
        <button class="quiet round" aria-label=${t("language")} @click=${() => openLanguages(state)}>
          ${icon("globe")}
        </button>
        <button id="help" class="quiet" aria-label=${t("how-to-play")} @click=${() => openHowToPlay(state)}>
          ${icon("question")}<span>${t("how-to-play")}</span>
        </button>
      </div>
    </header>
  `;
}

function openLanguages({ words, sheets, onLanguage }: Masthead): void {
  sheets.open(words.t("language"), () =>
    LANGUAGES.map(
      (language) =>
        html`<button
          lang=${language}
          translate="no"
          aria-pressed=${language === words.language}
          @click=${() => onLanguage(language)}
        >
          ${nativeName(language)}
        </button>`,
    ),
  );
}
