/** File names compare as people see them: letter case, composed accents, the kind of slash and `./` make no difference. */
export function nameKey(path: string): string {
  const steps = path.split(/[\\/]/).filter((step) => step !== "" && step !== ".");
  return steps.join("/").normalize("NFC").toLowerCase();
}
