// A link carries its content in the fragment, which no server sees.

import { collect, fromBase64, through } from "./bytes";
import { element, say } from "./page";
import type { Bytes } from "./protocol";

const mostBytes = 16 << 20;
const longestLink = 1_000_000; // Chromium opens no address of over two million

export async function squeeze(bytes: Bytes): Promise<string> {
  const packed = await collect(through(bytes, new CompressionStream("deflate")));
  const binary = Array.from(packed, (byte) => String.fromCharCode(byte)).join("");
  return btoa(binary).replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

export const damaged = "This link is damaged. Was all of it copied?";

/** Undoes squeeze, or throws. */
export async function expand(text: string): Promise<Bytes> {
  let size = 0;
  const limit = new TransformStream<Bytes, Bytes>({
    transform(chunk, next) {
      if ((size += chunk.length) > mostBytes) throw new RangeError("too large");
      next.enqueue(chunk);
    },
  });
  const packed = fromBase64(text.replaceAll("-", "+").replaceAll("_", "/"));
  return collect(through(packed, new DecompressionStream("deflate")).pipeThrough(limit));
}

/** Calls back with the fragment's fields, now and whenever the user changes it. */
export function follow(open: (fields: URLSearchParams) => Promise<void>) {
  const read = () => void open(new URLSearchParams(location.hash.slice(1)));
  addEventListener("hashchange", read);
  read();
}

function address(fields: string[][]) {
  return new URL(`#${new URLSearchParams(fields)}`, location.href).href;
}

/** Notes in the address what is open, for a reload. */
export function remember(fields: string[][]) {
  history.replaceState(null, "", address(fields));
}

export function share(fields: string[][]) {
  const link = element<HTMLInputElement>("link");
  if (address(fields).length > longestLink) return say("This is too large for a link: send the files themselves.");
  link.value = address(fields);
  element("link-note").textContent = location.protocol === "file:" ? "It opens where this file has the same path. For others, put the page on a server." : "";
  element<HTMLDialogElement>("sharing").showModal();
  link.select();
  // The field is there for where the clipboard is not.
  navigator.clipboard?.writeText(link.value).then(
    () => element("link-note").prepend("Copied. "),
    () => undefined,
  );
}
