/** Keeps the screen on until `signal` aborts, where the browser can. A phone that locks itself would miss cards. */
export function keepAwake(signal: AbortSignal): void {
  if (!("wakeLock" in navigator)) return;
  // A browser refuses while the page is hidden or the battery is low, and ends the lock when the page is hidden.
  const ask = async () => {
    const lock = await navigator.wakeLock.request().catch(() => null);
    if (signal.aborted) await lock?.release();
    else signal.addEventListener("abort", () => void lock?.release());
  };
  document.addEventListener("visibilitychange", () => void ask(), { signal });
  void ask();
}
