// What every page needs of the document that "mote web" wrote.

export function element<T extends HTMLElement = HTMLElement>(id: string): T {
  return document.getElementById(id) as T;
}

export function make<K extends keyof HTMLElementTagNameMap>(tag: K, properties: Partial<HTMLElementTagNameMap[K]>) {
  return Object.assign(document.createElement(tag), properties);
}

export const settings = JSON.parse(element("settings").textContent) as {
  wasmExec: string;
  runner: string;
  builder: string;
  kernel: string;
  page: unknown;
};

/**
 * Starts a worker. From a data URL it has an origin of its own, and so no way to
 * anything that a page has stored. The page's policy keeps it off the network.
 */
export function startWorker(name: "runner" | "builder") {
  return new Worker(`data:text/javascript;charset=utf-8,${encodeURIComponent(settings.wasmExec + settings[name])}`);
}

/** Takes a large text out of the page. They come last, so that it can show progress meanwhile. */
export async function payload(name: string): Promise<string> {
  if (document.readyState === "loading") {
    await new Promise((loaded) => addEventListener("DOMContentLoaded", loaded));
  }
  const parts = [...document.querySelectorAll(`script[data-payload=${name}]`)];
  for (const part of parts) part.remove();
  return parts.map((part) => part.textContent).join("");
}

/** Calls back as each part of a payload arrives, with the share that has. */
export function onLoading(progress: (share: number) => void) {
  const observer = new MutationObserver(() => progress(Number(document.body.lastElementChild?.getAttribute("data-share"))));
  observer.observe(document.body, { childList: true });
  addEventListener("DOMContentLoaded", () => observer.disconnect(), { capture: true });
}

export function say(message: string) {
  element("status").textContent = message;
}

export function download(name: string, content: BlobPart) {
  const href = URL.createObjectURL(new Blob([content], { type: "application/octet-stream" }));
  make("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** Marks which of a list's buttons is the chosen one. */
export function choose(list: Element, chosen: Element | undefined) {
  for (const button of list.querySelectorAll("button")) button.ariaCurrent = String(button === chosen);
}
