import { PokerSquares } from "poker-squares-sdk";
import { Emitter } from "./emitter";
import { Outbox } from "./outbox";
import { Server } from "./server";
import { Session } from "./session";
import { BrowserStorage } from "./storage";

/** One player's way to one server: the library, and what this browser keeps between visits. */
export class Client {
  /** It never gives up on a request. A view gets a copy whose requests end when the player leaves. */
  readonly api: PokerSquares;
  readonly storage: BrowserStorage;
  readonly session: Session;
  readonly outbox: Outbox;
  /** Emits false when the server is out of reach, and true when it is back. */
  readonly connection = new Emitter<boolean>();

  constructor(
    readonly root: URL,
    storagePrefix: string,
    readonly server = new Server(),
  ) {
    const storage = (this.storage = new BrowserStorage(storagePrefix));
    const session = (this.session = new Session(storage, server));
    let seenByVisitor: string | null = null;
    this.api = new PokerSquares({
      baseUrl: root,
      token: () => session.token,
      // The library keeps only its notes on deals here. Nothing is stored for a visitor who just watches.
      storage: {
        getItem: () => storage.load("poker-squares-seen") ?? seenByVisitor,
        setItem: (_, notes) => {
          if (session.token) storage.save("poker-squares-seen", notes);
          else seenByVisitor = notes;
        },
      },
      retryFor: Infinity,
      onConnection: (isUp) => this.connection.emit(isUp),
    });
    this.outbox = new Outbox(this.api, storage, session);
  }
}
