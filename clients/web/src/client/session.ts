import type { Api, Player } from "../model/types";
import { Emitter } from "./emitter";
import { hasCode, nullOn, SignInNeeded } from "./errors";
import type { Server } from "./server";
import type { BrowserStorage } from "./storage";

/** Who is playing in this browser. `accounts.ts` has what only the full site can do, such as signing out. */
export class Session {
  /** Emits when this tab has made a guest, or signed a player in. */
  readonly signedIn = new Emitter();
  /** Whether someone who had a player here is asked before they are made a new one. */
  asksFirst = true;
  /** With this set, another player whom another tab signs in counts as no player here. */
  onlyPlayerId?: string;
  // A refused token is set aside and not erased, because it works again if the operator restores a backup.
  #refusedToken: string | null = null;
  #guestsRefused = false;
  #makingGuest?: Promise<void>;

  constructor(
    private readonly storage: BrowserStorage,
    private readonly server: Server,
  ) {}

  get token(): string | null {
    const isAnother = this.onlyPlayerId && this.onlyPlayerId !== this.storage.load("player")?.id;
    return this.wasRefused || isAnother ? null : this.storage.load("token");
  }

  get player(): Player | null {
    return this.token ? this.storage.load("player") : null;
  }

  get wasRefused(): boolean {
    return this.#refusedToken !== null && this.storage.load("token") === this.#refusedToken;
  }

  get needsAsking(): boolean {
    return this.asksFirst && (Boolean(this.storage.load("signed-out")) || this.wasRefused);
  }

  /** A first visit asks for a guest before it has heard whether there can be any, so a refusal counts too. */
  get guestsAreOff(): boolean {
    return this.#guestsRefused || this.server.service?.guests === false;
  }

  setTokenAside(): void {
    this.#refusedToken = this.storage.load("token");
  }

  remember(player: Player): Player {
    this.storage.save("player", player);
    return player;
  }

  /** Reads the player again. Returns null if there is none. */
  async refresh(api: Api): Promise<Player | null> {
    return this.token ? this.remember(await api.getMe()) : null;
  }

  signIn(token: string, player: Player): void {
    const { storage } = this;
    if (storage.load("player")?.id !== player.id) {
      storage.save("game", null);
      storage.save("seat", null);
    }
    this.#refusedToken = null;
    storage.save("signed-out", null);
    this.remember(player);
    storage.save("token", token);
    this.signedIn.emit();
  }

  /** Makes a guest unless there is a player. Throws `SignInNeeded` if the visitor has to be asked first. */
  async ensurePlayer(api: Api): Promise<void> {
    if (this.token) return;
    if (this.needsAsking || this.guestsAreOff) throw new SignInNeeded();
    await this.becomeGuest(api);
  }

  async becomeGuest(api: Api): Promise<void> {
    // Two embeds that are started at once must make one guest between them.
    await this.#makingGuest?.catch(() => undefined);
    if (!this.token) await (this.#makingGuest = this.#makeGuest(api));
  }

  /** Has the server end a token that this browser has let go of. If the page closes first, the next one does it. */
  async endOldToken(api: Api, token: string): Promise<void> {
    this.endAtNextVisit(token);
    await api.with({ token }).revokeToken().catch(nullOn("unauthenticated"));
    const left = this.tokensToEnd.filter((each) => each !== token);
    this.storage.save("ending", left.length > 0 ? left : null);
  }

  endAtNextVisit(token: string): void {
    this.storage.save("ending", [...new Set([...this.tokensToEnd, token])]);
  }

  get tokensToEnd(): string[] {
    return (this.storage.load("ending") ?? []).filter((each) => each !== this.storage.load("token"));
  }

  async #makeGuest(api: Api): Promise<void> {
    const guest = await api.createGuest().catch((error: unknown) => {
      this.#guestsRefused = hasCode(error, "guests_disabled");
      throw this.#guestsRefused ? new SignInNeeded() : error;
    });
    // Another tab may have made a guest meanwhile, and both must end up as the same player.
    if (!this.token) this.signIn(guest.token, guest.player);
  }
}
