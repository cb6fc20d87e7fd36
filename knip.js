export default {
  entry: [
    "src/cli/main.ts",
    "src/cli/story/alone.ts",
    "src/tabletop/campaign/demo/paint.ts",
    "src/**/main.tsx",
    "src/**/*worker.ts",
    "src/narrative/{index,node,browser,ink}.ts",
    "src/narrative/web/*.ts",
    "src/narrative/player/main{,-ink}.ts",
    "src/narrative/player/player.css",
    "scripts/judge/*.ts",
    "bench/*.{js,ts}",
  ],
  project: ["{src,scripts,e2e}/**/*.{ts,tsx,js,css}"],
  ignoreBinaries: ["ffmpeg"],
  ignoreExportsUsedInFile: { interface: true, type: true },
  compilers: { css: (text) => [...text.matchAll(/(?<=@)import[^;]+/g)].join("\n") },
};
