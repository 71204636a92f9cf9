// Keeps a page up to date while the browser's own translation is on.
//
// Chromium's translator replaces each text node with a `<font>` element. Lit then writes a changed text to a
// node that is no text node, and the old text would stay: a rank or a deadline would be wrong with no sign of it.

/** Puts an empty text node back for Lit to write to, and drops the outdated translation when it does. */
export function allowBrowserTranslation(root: Node, signal: AbortSignal): void {
  const translations = new WeakMap<Node, Element>();
  const observer = new MutationObserver((records) => {
    for (const { target, addedNodes } of records) {
      translations.get(target)?.remove();
      for (const node of addedNodes) {
        // Lit's comment marks where each changing value begins.
        if (!(
          node instanceof Element &&
          node.localName === "font" &&
          node.previousSibling instanceof Comment
        ))
          continue;
        const standIn = new Text();
        translations.set(standIn, node);
        node.before(standIn);
      }
    }
  });
  observer.observe(root, { subtree: true, childList: true, characterData: true });
  signal.addEventListener("abort", () => observer.disconnect());
}
