// Builds elements. Strings become text nodes and nothing is parsed as HTML, so a name can never be markup.

/** `h("a.button.primary", { href, onclick }, "Play")`. Attributes are optional; null and false are skipped. */
export const h = (selector, ...rest) => build("http://www.w3.org/1999/xhtml", selector, rest);
export const svg = (selector, ...rest) => build("http://www.w3.org/2000/svg", selector, rest);

export const icon = (name) => svg("svg.icon", { "aria-hidden": "true" }, svg("use", { href: `#${name}` }));

export function fill(element, ...children) {
  element.replaceChildren(...children.flat(Infinity).filter(isPresent));
  return element;
}

/** For what is redrawn under the player's eyes: the focus goes back to the element with the same id. */
export function refill(element, ...children) {
  const focusedId = element.contains(document.activeElement) && document.activeElement.id;
  fill(element, children);
  if (focusedId) document.getElementById(focusedId)?.focus({ preventScroll: true });
  return element;
}

/** Runs an animation, unless the player has asked for reduced motion. */
export function animate(element, keyframes, options) {
  if (matchMedia("(prefers-reduced-motion: reduce)").matches) return;
  element.animate(keyframes, { easing: "cubic-bezier(.2, .8, .3, 1)", fill: "backwards", ...options });
}

function build(namespace, selector, rest) {
  const [tag, ...classes] = selector.split(".");
  const element = document.createElementNS(namespace, tag);
  if (classes.length) element.classList.add(...classes);
  if (tag === "button") element.type = "button";
  const attributes = rest[0]?.constructor === Object ? rest.shift() : {};
  for (const [name, value] of Object.entries(attributes)) {
    if (name.startsWith("on")) element.addEventListener(name.slice(2), value);
    else if (isPresent(value)) element.setAttribute(name, value);
  }
  return fill(element, rest);
}

function isPresent(value) {
  return value !== null && value !== undefined && value !== false;
}
