const { devDependencies } = require("./package.json");

const LAYERS = [
  ["cli"],
  ["server"],
  ["detective", "tabletop", "home"],
  ["live", "access", "judge", "narrative", "ui"],
  ["store"],
  ["dom", "text"],
];
const TESTS = "\\.test\\.ts$|/testing/";
const PAGES = "^src/.*/main\\.tsx$";
const folders = (names) => `^src/(${names.join("|")})/`;
const forbid = (name, from, to) => ({ name, severity: "error", from, to });

module.exports = {
  forbidden: [
    ...LAYERS.slice(1).map((layer, index) =>
      forbid("imports-point-down", { path: folders(layer) }, { path: folders(LAYERS.slice(0, index + 1).flat()) }),
    ),
    forbid("features-stand-apart", { path: folders(LAYERS[2]) }, { path: folders(LAYERS[2]), pathNot: "^src/$1/" }),
    forbid(
      "narrative-stands-alone",
      { path: "^src/narrative/" },
      { path: "^src/", pathNot: folders(["narrative", "dom", "text"]) },
    ),
    forbid("leaves-have-no-dependencies", { path: folders(["dom", "text"]) }, { path: "^node_modules/" }),
    forbid("rules-are-pure", { path: "^src/\\w+/rules/" }, { dependencyTypes: ["core"] }),
    forbid(
      "rules-touch-no-io",
      { path: "^src/\\w+/rules/" },
      {
        path: "^src/(store|access|ui|dom|\\w+/(server|console|screen|phone))/|^src/live/(clock|room|rooms|client)\\b",
        dependencyTypesNot: ["type-only"],
      },
    ),
    forbid("no-cycles", { path: "^src/" }, { circular: true }),
    forbid(
      "an-install-has-all-that-the-server-needs",
      { path: "^src/cli/main\\.ts$|worker\\.ts$|^src/narrative/(node|ink|browser)\\.ts$" },
      // The cruiser takes a generic arrow function for JSX.
      { reachable: true, path: `^node_modules/(${Object.keys(devDependencies).join("|")})/`, pathNot: "jsx-runtime" },
    ),
    forbid(
      "pages-hold-no-server-code",
      { path: PAGES },
      {
        reachable: true,
        path: "^content/|^src/(cli|server|store|access|\\w+/server)/|^(node:)?(fs|crypto|net|http|os|path)\\b",
      },
    ),
  ],
  options: {
    exclude: { path: TESTS },
    doNotFollow: { path: "node_modules" },
    tsConfig: { fileName: "tsconfig.json" },
    enhancedResolveOptions: { exportsFields: ["exports"], conditionNames: ["import", "node", "default"] },
  },
};
