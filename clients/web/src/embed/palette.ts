// The publisher's CSS properties, and the shades that follow from them. Safari 15 cannot mix colours in CSS.

import { BLACK, contrast, cssOf, mix, readableOn, type Rgb, rgbOf, textOn, WHITE } from "../shell/colors";

// embed.css sets these properties of the `.palette` element to the publisher's colours. Its computed style then has
// each colour as the browser has resolved it.
const PROPERTY_OF = {
  background: "background-color",
  text: "color",
  accent: "border-top-color",
  felt: "outline-color",
};
const NOT_SET = "rgba(0, 0, 0, 0)";

/** Sets the theme and the colours on `frame`. A background or a text colour that is given decides the theme. */
export function applyPalette(host: Element, frame: HTMLElement, palette: Element, wantsDark: boolean): void {
  const computed = getComputedStyle(palette);
  const beneath = colorBehind(host);
  const given = (name: keyof typeof PROPERTY_OF) => {
    const color = computed.getPropertyValue(PROPERTY_OF[name]);
    if (color && color !== NOT_SET) return rgbOf(color, beneath);
    // A background that is transparent, or is no colour, lets the page's own show through.
    const isSeeThrough =
      name === "background" && computed.getPropertyValue("--poker-squares-background").trim();
    return isSeeThrough ? beneath : undefined;
  };
  const [background, text, accent, felt] = [
    given("background"),
    given("text"),
    given("accent"),
    given("felt"),
  ];
  const isDark = background ? textOn(background) === WHITE : text ? textOn(text) === BLACK : wantsDark;
  frame.classList.toggle("dark", isDark);

  for (const name of [...frame.style]) if (name !== "--rem") frame.style.removeProperty(name);
  const own = (name: string) => rgbOf(getComputedStyle(frame).getPropertyValue(`--${name}`).trim());
  const shades: Record<string, Rgb> = {};
  const page = background ?? own("page");
  if (background || text) Object.assign(shades, neutrals(page, readableOn(page, text ?? own("ink"))));
  if (background || text || accent) {
    const color = accent ?? own("accent");
    const tint = mix(page, color, 0.12);
    const sunken = shades.sunken ?? own("sunken");
    const hardestToReadOn = contrast(page, tint) > contrast(page, sunken) ? tint : sunken;
    Object.assign(shades, {
      accent: color,
      "on-accent": textOn(color),
      "accent-text": readableOn(hardestToReadOn, color),
      problem: readableOn(page, own("problem")),
      tint,
    });
  }
  if (accent) Object.assign(shades, { "felt-button": accent, "on-felt-button": textOn(accent) });
  if (felt) {
    // The felt's edge is shaded away from its text, so that the text can be read on all of it.
    const edge = mix(felt, textOn(felt) === WHITE ? BLACK : WHITE, 0.18);
    Object.assign(shades, {
      felt,
      "felt-edge": edge,
      "on-felt": textOn(felt),
      "felt-gold": readableOn(felt, own("gold")),
    });
  }
  for (const [name, color] of Object.entries(shades)) frame.style.setProperty(`--${name}`, cssOf(color));
}

function colorBehind(element: Element): Rgb {
  const parent = element.parentElement ?? (element.getRootNode() as Partial<ShadowRoot>).host;
  const { backgroundColor, color } = getComputedStyle(element);
  // A page with no colour of its own is white or black, whichever its text can be read on.
  const behind = parent ? colorBehind(parent) : textOn(rgbOf(color || "black"));
  return !backgroundColor || backgroundColor === NOT_SET ? behind : rgbOf(backgroundColor, behind);
}

function neutrals(page: Rgb, ink: Rgb): Record<string, Rgb> {
  const sunken = mix(page, ink, 0.07);
  return {
    page,
    ink,
    sunken,
    surface: page,
    rule: mix(page, ink, 0.14),
    edge: mix(page, ink, 0.32),
    muted: readableOn(mix(page, ink, 0.14), mix(ink, page, 0.3)),
  };
}
