/** Nobody can scroll a TV, so a text too long for its box is set in smaller type. */
export function fitText(box: HTMLElement | null): (() => void) | undefined {
  if (!box) return undefined;
  const fit = (): void => {
    for (let size = 1; size > 0.15; size *= 0.9) {
      box.style.fontSize = `${size}em`;
      if (box.scrollHeight <= box.clientHeight + 1) return;
    }
  };
  const watcher = new ResizeObserver(() => requestAnimationFrame(fit));
  watcher.observe(box);
  fit();
  return () => watcher.disconnect();
}
