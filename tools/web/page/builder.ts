// The worker that runs Go's own compiler and linker.

import { collect, unpack } from "./bytes";
import { File, files } from "./disk";
import type { Built, Order, Package, Toolchain } from "./protocol";

const put = (path: string, text: string) => files.set(path, new File(new TextEncoder().encode(text)));

function compileTool(payload: string) {
  return WebAssembly.compileStreaming(new Response(unpack(payload), { headers: { "Content-Type": "application/wasm" } }));
}

async function install({ archives, packages }: Toolchain) {
  const all = await collect(unpack(archives));
  let at = 0;
  for (const { path, size } of packages) files.set(`/pkg/${path}.a`, new File(all.subarray(at, (at += size))));
  const list = (some: Package[]) => some.map(({ path }) => `packagefile ${path}=/pkg/${path}.a\n`).join("");
  put("/compile.cfg", list(packages.filter((p) => p.importable)));
  put("/link.cfg", list(packages));
}

/** Runs a tool. If it fails, what it printed is thrown. */
async function run(tool: WebAssembly.Module, ...argv: string[]) {
  const [go, decoder] = [new Go(), new TextDecoder()];
  let [printed, status] = ["", 0];
  fs.writeSync = (_fd, bytes) => {
    printed += decoder.decode(bytes, { stream: true });
    return bytes.length;
  };
  // A tool lives for a moment, so collecting its garbage is mostly wasted.
  go.env = { GOOS: "js", GOARCH: "wasm", GOROOT: "/go", PWD: "/", GOGC: "off", GOMEMLIMIT: "400MiB" };
  go.argv = argv;
  go.exit = (code) => (status = code);
  await go.run(await WebAssembly.instantiate(tool, go.importObject));
  if (status !== 0) throw new Error(printed);
}

onmessage = ({ data: toolchain }: MessageEvent<Toolchain>) => {
  const [installed, compiler, linker] = [install(toolchain), compileTool(toolchain.compile), compileTool(toolchain.link)];
  const language = `-lang=${toolchain.language}`;

  async function obey(order: Order): Promise<Built> {
    await installed;
    if ("compile" in order) {
      put("/main.go", order.compile);
      await run(await compiler, "compile", "-p=main", language, "-complete", "-importcfg=/compile.cfg", "-pack", "-o=/main.a", "/main.go");
      return {};
    }
    // Without -s the functions keep their names, for a browser's stack trace.
    await run(await linker, "link", "-importcfg=/link.cfg", "-w", "-o=/main.wasm", "/main.a");
    return { wasm: files.get("/main.wasm")!.bytes.slice() };
  }

  onmessage = ({ data: order }: MessageEvent<Order>) => {
    void obey(order)
      .catch((error: Error): Built => ({ errors: error.message }))
      .then((built) => postMessage(built));
  };
};
