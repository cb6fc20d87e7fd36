const { readdirSync } = require("node:fs");
const { devDependencies } = require("./package.json");

/** A folder imports only from those after it. A folder of `src/` that is not named here is a game. */
const ABOVE = ["cli", "server"];
const BELOW = ["platform", "live", "access", "judge", "narrative", "ui", "store", "dom", "text"];
const FEATURES = readdirSync("src").filter((name) => ![...ABOVE, ...BELOW].includes(name));
const LAYERS = [...ABOVE.map((name) => [name]), FEATURES, ...BELOW.map((name) => [name])];

const folders = (names) => `^src/(${names.join("|")})/`;
const inFeature = (...parts) => `${folders(FEATURES)}(${parts.join("|")})/`;
const forbid = (name, from, to) => ({ name, severity: "error", from, to });
const CONTENT = ["case", "campaign"];

module.exports = {
  forbidden: [
    ...LAYERS.slice(1).map((layer, index) =>
      forbid("imports-point-down", { path: folders(layer) }, { path: folders(LAYERS.slice(0, index + 1).flat()) }),
    ),
    forbid("features-stand-apart", { path: folders(FEATURES) }, { path: folders(FEATURES), pathNot: "^src/$1/" }),
    forbid(
      "a-game-has-five-folders",
      {},
      { path: folders(FEATURES), pathNot: inFeature(...CONTENT, "rules", "server", "pages", "locales") },
    ),
    forbid(
      "content-knows-no-game",
      { path: inFeature(...CONTENT) },
      { path: inFeature("rules", "server", "pages", "locales") },
    ),
    forbid(
      "only-pages-use-pages",
      { path: "^src/", pathNot: ["/pages/", "^src/ui/"] },
      { path: [inFeature("pages"), "^src/ui/"] },
    ),
    forbid(
      "the-server-sees-only-a-feature",
      { path: "^src/server/" },
      { path: folders(FEATURES), pathNot: ["/server/feature\\.ts$", "^src/home/server/"] },
    ),
    forbid(
      "narrative-stands-alone",
      { path: "^src/narrative/" },
      { path: "^src/", pathNot: folders(["narrative", "dom", "text"]) },
    ),
    forbid("leaves-have-no-dependencies", { path: folders(["dom", "text"]) }, { path: "^node_modules/" }),
    forbid("rules-are-pure", { path: inFeature("rules") }, { dependencyTypes: ["core"] }),
    forbid(
      "rules-touch-no-io",
      { path: inFeature("rules") },
      {
        path: [
          folders(["platform", "store", "access", "dom"]),
          inFeature("server"),
          "^src/live/(clock|room|rooms|client)\\b",
        ],
      },
    ),
    forbid("no-cycles", { path: "^src/" }, { circular: true }),
    forbid(
      "an-install-has-all-that-the-server-needs",
      { path: "^src/cli/main\\.ts$|(worker|tasks)\\.ts$|^src/narrative/(node|ink|browser)\\.ts$" },
      // The cruiser takes a generic arrow function for JSX.
      { reachable: true, path: `^node_modules/(${Object.keys(devDependencies).join("|")})/`, pathNot: "jsx-runtime" },
    ),
    forbid(
      "pages-hold-no-server-code",
      { path: "^src/.*/main\\.tsx$" },
      {
        reachable: true,
        path: "^content/(?!sound/)|^src/(cli|server|platform|store|access|\\w+/server)/|^(node:)?(fs|crypto|net|http|os|path)\\b",
      },
    ),
  ],
  options: {
    exclude: { path: "\\.test\\.ts$|/testing/" },
    // The build replaces this module, and its reading of files with it.
    doNotFollow: { path: "node_modules|^src/text/catalogues\\.ts$" },
    tsConfig: { fileName: "tsconfig.json" },
    enhancedResolveOptions: { exportsFields: ["exports"], conditionNames: ["import", "node", "default"] },
  },
};
