import type { Bytes } from "./protocol";

export function fromBase64(text: string): Bytes {
  const binary = atob(text);
  const bytes = new Uint8Array(binary.length);
  for (let i = 0; i < bytes.length; i++) bytes[i] = binary.charCodeAt(i);
  return bytes;
}

/** Undoes asText in page.go: each five digits in base 85 are four bytes. */
function fromText(text: string): Bytes {
  const digits = new TextEncoder().encode(`${text}uuuu`);
  const words = new DataView(new ArrayBuffer(4 * Math.ceil(text.length / 5)));
  for (let at = 0, i = 0; at < words.byteLength; at += 4) {
    let word = 0;
    for (const end = i + 5; i < end; i++) word = (Math.imul(word, 85) + (digits[i] === 126 ? 60 : digits[i]) - 33) | 0;
    words.setInt32(at, word);
  }
  return new Uint8Array(words.buffer, 0, Math.floor((text.length * 4) / 5));
}

export function through(bytes: Bytes, transform: CompressionStream | DecompressionStream) {
  return new Blob([bytes]).stream().pipeThrough(transform);
}

export async function collect(stream: ReadableStream<Bytes>): Promise<Bytes> {
  return new Uint8Array(await new Response(stream).arrayBuffer());
}

/** Opens something that "mote web" put in the page. */
export function unpack(payload: string) {
  return through(fromText(payload), new DecompressionStream("gzip"));
}
