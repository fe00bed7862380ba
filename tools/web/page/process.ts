import { fromBase64 } from "./bytes";
import { settings, startWorker } from "./page";
import { type End, type Frame, type Report, type Start, type Tick, patientSeconds } from "./protocol";

export interface Listener {
  frame?(frame: Frame): void;
  print?(text: string): void;
  result?(value: unknown): void;
  end?(how: End): void;
}

/** A Go program in a worker of its own. Nothing that it says is trusted. */
export class Process {
  /** Whether it has yet to answer. */
  busy = true;
  #worker = startWorker("runner");
  #listener: Listener;
  #watchdog?: number;
  // Counting looks, and not the time, forgives a machine that stalls or sleeps.
  #silentLooks = 0;

  constructor(start: Start, listener: Listener) {
    this.#listener = listener;
    this.#worker.onmessage = ({ data }: MessageEvent<Report>) => this.#hear(data);
    this.#worker.onerror = ({ message }) => this.#end({ cause: "crash", trace: message || "This browser cannot run it." });
    this.#worker.postMessage({ ...start, kernel: fromBase64(settings.kernel) });
    if (start.guarded) {
      this.#watchdog = setInterval(() => {
        if (this.busy && ++this.#silentLooks > 4 * patientSeconds) this.#end({ cause: "hang", trace: "" });
      }, 250);
    }
  }

  tick(tick: Tick) {
    this.busy = true;
    this.#worker.postMessage(tick);
  }

  stop() {
    clearInterval(this.#watchdog);
    this.#worker.terminate();
    this.#listener = {};
  }

  #end(how: End) {
    const listener = this.#listener;
    this.stop();
    listener.end?.(how);
  }

  #hear(report: Report) {
    switch (report.kind) {
      case "alive":
        this.#silentLooks = 0;
        break;
      case "frame":
        [this.busy, this.#silentLooks] = [false, 0];
        return this.#listener.frame?.(report);
      case "print":
        return this.#listener.print?.(report.text);
      case "result":
        return this.#listener.result?.(report.value);
      case "end":
        return this.#end(report);
    }
  }
}
