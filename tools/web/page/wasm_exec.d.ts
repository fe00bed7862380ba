// Go's own wasm_exec.js leads each worker's script, and defines these.

declare class Go {
  argv: string[];
  env: Record<string, string>;
  exit: (status: number) => void;
  importObject: { gojs: Record<string, (sp: number) => void> };
  run(instance: WebAssembly.Instance): Promise<void>;
}

/** Stands for Node's file system, through which Go reads and writes. */
declare const fs: { writeSync(fd: number, bytes: Uint8Array): number };

/** Defined by draw/screen. It runs the show until that is ready for more. */
declare function tick(beats: number): void;
