// The worker that runs one Go program: the other half of draw/screen/host_web.go.

import { type Bytes, type End, type Frame, type Report, type Start, type Tick, mostMegabytes } from "./protocol";

const report = (message: Report, transfer: Transferable[] = []) => postMessage(message, { transfer });

let memory: WebAssembly.Memory;
let latest: Tick = { beats: 0, pointer: [NaN, NaN], held: new Set() };
let frame: Frame = { step: 0, sounds: [], milliseconds: 0 };
let began = performance.now();

// Before its show opens, a program may sleep for as long as it likes.
const heartbeat = setInterval(() => report({ kind: "alive" }), 500);

const screen = {
  present(address: number, width: number, height: number, step: number) {
    const argb = new Uint32Array(memory.buffer, address >>> 0, width * height);
    frame.picture = new ImageData(width, height);
    frame.step = step;
    const abgr = new Uint32Array(frame.picture.data.buffer);
    for (let i = 0; i < argb.length; i++) {
      const pixel = argb[i];
      abgr[i] = 0xff000000 | (pixel << 16) | (pixel & 0xff00) | ((pixel >> 16) & 0xff);
    }
  },
  sound(address: number, count: number, beat: number) {
    frame.sounds.push({ beat, samples: new Int16Array(memory.buffer, address >>> 0, count).slice() });
  },
  ready() {
    clearInterval(heartbeat);
    frame.milliseconds = performance.now() - began;
    report({ kind: "frame", ...frame }, frame.picture ? [frame.picture.data.buffer] : []);
    frame = { step: 0, sounds: [], milliseconds: 0 };
  },
  pointer: (axis: number) => latest.pointer[axis],
  held: (code: number) => latest.held.has(code),
};

// A line goes out at once, as the program may be about to hang. Of a flood,
// only the end is kept, and sent now and then.
const mostText = 20_000;
const decoder = new TextDecoder();
let [unsent, errors, lines, since] = ["", "", 0, 0];

function flush() {
  if (unsent) report({ kind: "print", text: unsent });
  unsent = "";
}

fs.writeSync = (fd, bytes) => {
  const text = decoder.decode(bytes, { stream: true });
  const trim = (all: string) => (all.length > 2 * mostText ? all.slice(-mostText) : all);
  if (fd === 2) errors = trim(errors + text);
  unsent = trim(unsent + text);
  if (performance.now() > since + 100) [lines, since] = [0, performance.now()];
  if (text.includes("\n") && lines++ < 20) flush();
  return bytes.length;
};
setInterval(flush, 100);

function end(how: End) {
  flush();
  report({ kind: "end", ...how });
}

class TooMuchMemory extends Error {}

function crash(error: unknown) {
  const trace = error instanceof Error ? `${error.message}\n${error.stack}` : String(error);
  const overflowed = /call stack|too much recursion/i.test(trace);
  end({ cause: error instanceof TooMuchMemory ? "memory" : overflowed ? "recursion" : "crash", trace });
}

async function run({ wasm, job, guarded, kernel }: Start & { kernel: Bytes }) {
  Object.assign(globalThis, { job, reply: (value: unknown) => report({ kind: "result", value }) });
  Object.assign(Error, { stackTraceLimit: 100 });

  const go = new Go();
  go.exit = (status) => end({ cause: "exit", status, trace: errors });
  const { gojs } = go.importObject;
  const grown = gojs["runtime.resetMemoryDataView"];
  const checkMemory = () => {
    if (guarded && memory.buffer.byteLength > mostMegabytes << 20) throw new TooMuchMemory();
  };
  gojs["runtime.resetMemoryDataView"] = (sp) => {
    checkMemory();
    grown(sp);
  };

  // The kernel needs the program's memory, and the program needs the kernel.
  const draw = { blit: (...args: number[]) => blit(...args) };
  const { instance } = await WebAssembly.instantiate(wasm, { gojs, screen, draw });
  memory = instance.exports.mem as WebAssembly.Memory;
  const simd = await WebAssembly.instantiate(kernel, { go: { memory } });
  const blit = simd.instance.exports.blit as (...args: number[]) => void;
  checkMemory();
  await go.run(instance);
}

addEventListener("error", (event) => {
  event.preventDefault();
  crash(event.error);
});

onmessage = ({ data }: MessageEvent<Tick | (Start & { kernel: Bytes })>) => {
  if ("wasm" in data) {
    run(data).catch(crash);
  } else {
    [latest, began] = [data, performance.now()];
    tick(data.beats);
  }
};
