import { payload, startWorker } from "./page";
import type { Built, Toolchain } from "./protocol";

/** The page's side of builder.ts. */
export class Compiler {
  #worker = startWorker("builder");
  #idle: Promise<unknown>;
  #wanted?: string;

  constructor(rest: Pick<Toolchain, "packages" | "language">) {
    this.#idle = Promise.all(["compile", "link", "archives"].map(payload)).then(([compile, link, archives]) =>
      this.#worker.postMessage({ compile, link, archives, packages: rest.packages, language: rest.language } satisfies Toolchain),
    );
  }

  /** Builds a source when its turn comes, unless a later one has taken its place. */
  build(source: string): Promise<Built | undefined> {
    this.#wanted = source;
    const built = this.#idle.then(() => (source === this.#wanted ? this.#send(source) : undefined));
    this.#idle = built;
    return built;
  }

  #send(source: string) {
    return new Promise<Built>((answer) => {
      this.#worker.onmessage = ({ data }: MessageEvent<Built>) => answer(data);
      this.#worker.onerror = ({ message }) => answer({ errors: `The compiler stopped: ${message}` });
      this.#worker.postMessage(source);
    });
  }
}
