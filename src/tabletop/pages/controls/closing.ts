/** Raises the browser's own warning before the window closes, until the show has ended. */
export function warnBeforeClosing(isRunning: () => boolean): void {
  addEventListener("beforeunload", (event) => isRunning() && event.preventDefault());
}
