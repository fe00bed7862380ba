// The ways in which files reach the viewer: dropped, chosen or pasted.

import { element, say } from "./page";
import type { Bytes } from "./protocol";

/** Contents, by slash-separated path. */
export type Files = Map<string, Bytes>;

const [mostFiles, mostMegabytes] = [2000, 256];

async function* walk(entry: FileSystemEntry): AsyncGenerator<[string, File]> {
  if (entry.isFile) {
    yield [entry.fullPath.slice(1), await new Promise<File>((got, failed) => (entry as FileSystemFileEntry).file(got, failed))];
    return;
  }
  const reader = (entry as FileSystemDirectoryEntry).createReader();
  for (;;) {
    const some = await new Promise<FileSystemEntry[]>((got, failed) => reader.readEntries(got, failed));
    if (some.length === 0) return;
    for (const inner of some) if (!inner.name.startsWith(".")) yield* walk(inner);
  }
}

async function read(sources: (File | FileSystemEntry)[]): Promise<Files> {
  const files: Files = new Map();
  let size = 0;
  for (const source of sources) {
    for await (const [path, file] of source instanceof File ? [[source.name, source] as const] : walk(source)) {
      if (files.size >= mostFiles || (size += file.size) > mostMegabytes << 20) {
        throw new Error(`the viewer takes at most ${mostFiles} files and ${mostMegabytes} MB at once`);
      }
      files.set(path, new Uint8Array(await file.arrayBuffer()));
    }
  }
  return files;
}

function cause(error: Error) {
  const forbidden = error.name === "EncodingError" && location.protocol === "file:";
  return forbidden ? "this browser gives folders only to a page on a server. Drop the files themselves" : error.message;
}

export function onFiles(take: (files: Files) => void) {
  const receive = (sources: (File | FileSystemEntry)[]) => void read(sources).then(take, (error: Error) => say(`Cannot read that: ${cause(error)}.`));
  const receiveText = (text: string) => text.trim() && receive([new File([text], "pasted")]);

  function transfer(event: Event, data: DataTransfer | null) {
    if (!data || event.target instanceof HTMLTextAreaElement) return;
    event.preventDefault();
    document.body.classList.remove("dropping");
    const items = [...data.items].filter(({ kind }) => kind === "file");
    const folder = (entry: FileSystemEntry | null) => (entry?.isDirectory ? entry : null);
    if (items.length > 0) receive(items.flatMap((item) => folder(item.webkitGetAsEntry()) ?? item.getAsFile() ?? []));
    else receiveText(data.getData("text"));
  }
  addEventListener("drop", (event) => transfer(event, event.dataTransfer));
  addEventListener("paste", (event) => transfer(event, event.clipboardData));
  addEventListener("dragover", (event) => {
    event.preventDefault();
    document.body.classList.add("dropping");
  });
  addEventListener("dragleave", () => document.body.classList.remove("dropping"));

  const chooser = element<HTMLInputElement>("chooser");
  element("open").onclick = () => chooser.click();
  chooser.onchange = () => {
    receive([...(chooser.files ?? [])]);
    chooser.value = ""; // so that the same file can be chosen again
  };

  // A phone can paste only into a field.
  element("paste").onclick = () => element<HTMLDialogElement>("pasting").showModal();
  element("pasting").onsubmit = ({ submitter }) => submitter?.id === "play-pasted" && receiveText(element<HTMLTextAreaElement>("pasted").value);
}
