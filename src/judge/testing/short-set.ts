/** Stands in for `labelled-set.ts`: an eighth of the answers earns a calibration too, with an eighth of the requests. */
export async function shortened(labelledSet) {
  const answers = (await labelledSet.readSplit("calibration")).filter((_, at) => at % 8 === 0);
  return { ...labelledSet, readSplit: async () => answers };
}
