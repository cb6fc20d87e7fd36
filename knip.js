export default {
  entry: [
    "src/cli/main.ts",
    "src/cli/story/alone.ts",
    "src/tabletop/campaign/demo/paint.ts",
    "src/**/main.tsx",
    "src/**/*worker.ts",
    "src/narrative/{index,node,browser,ink}.ts",
    "src/narrative/bundles/*.ts",
    "src/narrative/player/main{,-ink}.ts",
    "src/narrative/player/player.css",
    "src/*/locales/*codes.ts",
    "src/ui/catalogues.ts",
    "scripts/{build-fonts,build-program,reload}.js",
    "scripts/judge/*.ts",
    "bench/*.{js,ts}",
  ],
  project: ["{src,scripts,e2e}/**/*.{ts,tsx,js,css}"],
  // The build of the fonts reads their files.
  ignoreDependencies: ["@fontsource-variable/caveat", "@fontsource-variable/noto-emoji"],
  ignoreBinaries: ["ffmpeg"],
  ignoreExportsUsedInFile: { interface: true, type: true },
  compilers: { css: (text) => [...text.matchAll(/(?<=@)import[^;]+/g)].join("\n") },
};
