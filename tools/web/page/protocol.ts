// What a page and its workers say to each other.

export type Bytes = Uint8Array<ArrayBuffer>;

export const stepsPerSecond = 60;
export const samplesPerStep = 735;

/** What a runner is sent first. */
export interface Start {
  wasm: Bytes;
  /** The program finds this as the global "job". */
  job?: object;
  /** A guarded program is stopped if it hangs or takes too much memory. */
  guarded?: boolean;
}

/** Sent whenever the show is ready and a beat has passed. */
export interface Tick {
  beats: number;
  pointer: [x: number, y: number];
  /** Key codes, and the mouse's buttons as -1 to -3. */
  held: Set<number>;
}

/** One step of samples, mono or interleaved stereo. */
export interface Sound {
  beat: number;
  samples: Int16Array;
}

export interface Frame {
  picture?: ImageData;
  step: number;
  sounds: Sound[];
  milliseconds: number;
}

export interface End {
  cause: "exit" | "hang" | "recursion" | "memory" | "crash";
  status?: number;
  /** The last of standard error, or the browser's own stack trace. */
  trace: string;
}

export type Report =
  | { kind: "alive" }
  | { kind: "print"; text: string }
  | { kind: "result"; value: unknown }
  | ({ kind: "frame" } & Frame)
  | ({ kind: "end" } & End);

export const mostMegabytes = 512;
export const patientSeconds = 4;

/** What the builder is sent first. The first three are payloads. */
export interface Toolchain {
  compile: string;
  link: string;
  archives: string;
  packages: Package[];
  language: string;
}

export interface Package {
  path: string;
  size: number;
  importable: boolean;
}

/** Then it is sent these, one at a time. */
export type Order = { compile: string } | { link: true };

/** A program comes only of linking. */
export interface Built {
  errors?: string;
  wasm?: Bytes;
}
