import type { Tick } from "./protocol";

/** Watches the pointer over a canvas, and the keys while that has the focus. */
export function watchInput(canvas: HTMLCanvasElement): () => Omit<Tick, "beats"> {
  let pointer: Tick["pointer"] = [NaN, NaN];
  const down = new Set<number>();
  const tapped = new Set<number>(); // so that a press between two steps is seen
  const hold = (code: number, held: boolean) => {
    if (held) tapped.add(code);
    if (held) down.add(code);
    else down.delete(code);
  };

  const point = (event: PointerEvent) => {
    const box = canvas.getBoundingClientRect();
    pointer = [((event.clientX - box.left) / box.width) * canvas.width, ((event.clientY - box.top) / box.height) * canvas.height];
    [1, 4, 2].forEach((bit, i) => hold(-1 - i, (event.buttons & bit) !== 0));
  };
  for (const type of ["pointerdown", "pointermove", "pointerup", "pointercancel"] as const) canvas.addEventListener(type, point);
  canvas.addEventListener("pointerdown", (event) => canvas.setPointerCapture(event.pointerId));
  canvas.addEventListener("contextmenu", (event) => event.preventDefault());

  canvas.addEventListener("keydown", (event) => {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    if (event.key === " " || event.key.startsWith("Arrow")) event.preventDefault(); // they would scroll
    hold(event.keyCode, true);
  });
  canvas.addEventListener("keyup", (event) => hold(event.keyCode, false));
  canvas.addEventListener("blur", () => down.clear());

  return () => {
    const held = new Set([...down, ...tapped]);
    tapped.clear();
    return { pointer, held };
  };
}
