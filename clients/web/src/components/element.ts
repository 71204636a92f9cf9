import { LitElement } from "lit";

/**
 * A Lit element that draws into the page itself, with no shadow root of its own.
 *
 * Its styles are a plain CSS file beside it. Lit's own styles would need a looser Content-Security-Policy in
 * Safari before 16.4, and shadow roots would part labels from their fields. An embed has one shadow root for all.
 */
export abstract class LightElement extends LitElement {
  protected override createRenderRoot(): HTMLElement | DocumentFragment {
    // The element has no box, so what it draws takes part in its parent's layout.
    this.style.display = "contents";
    return this;
  }
}

/** Waits until `root` and every Lit element in it have drawn their latest state. */
export async function drawn(root: ParentNode): Promise<void> {
  for (;;) {
    const waiting = [root, ...root.querySelectorAll("*")].filter(
      (node): node is LitElement => node instanceof LitElement && node.isConnected && node.isUpdatePending,
    );
    if (waiting.length === 0) return;
    await Promise.all(waiting.map((element) => element.updateComplete));
  }
}
