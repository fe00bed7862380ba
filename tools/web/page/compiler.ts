import { payload, startWorker } from "./page";
import type { Built, Order, Toolchain } from "./protocol";

/** The page's side of builder.ts. */
export class Compiler {
  #worker = startWorker("builder");
  #idle: Promise<unknown>;

  constructor(rest: Pick<Toolchain, "packages" | "language">) {
    this.#idle = Promise.all(["compile", "link", "archives"].map(payload)).then(([compile, link, archives]) =>
      this.#worker.postMessage({ compile, link, archives, packages: rest.packages, language: rest.language } satisfies Toolchain),
    );
  }

  /** Builds a source when its turn comes, and gives up as soon as it is no longer wanted. */
  build(source: string, wanted: () => boolean): Promise<Built> {
    const built = this.#idle.then(async () => {
      const compiled = wanted() ? await this.#send({ compile: source }) : {};
      return wanted() && compiled.errors === undefined ? this.#send({ link: true }) : compiled;
    });
    this.#idle = built;
    return built;
  }

  #send(order: Order) {
    return new Promise<Built>((answer) => {
      this.#worker.onmessage = ({ data }: MessageEvent<Built>) => answer(data);
      this.#worker.onerror = ({ message }) => answer({ errors: `The compiler stopped: ${message}` });
      this.#worker.postMessage(order);
    });
  }
}
