/** One kind of event, with a type for its value. */
export class Emitter<Value = void> {
  readonly #target = new EventTarget();

  /** Calls `listener` with each value until `signal` aborts. */
  on(listener: (value: Value) => void, signal: AbortSignal): void {
    const hear = (event: Event) => listener((event as CustomEvent<Value>).detail);
    this.#target.addEventListener("value", hear, { signal });
  }

  emit(value: Value): void {
    this.#target.dispatchEvent(new CustomEvent("value", { detail: value }));
  }
}
