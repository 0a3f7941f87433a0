// The folders of src/, lowest first. Each may import only those before it.
const ENGINE = "basics words reading game search players analysis wording sitting course check".split(" ");
const anyOf = (folders) => `^src/(${folders.join("|")})/`;

module.exports = {
  forbidden: [
    ...ENGINE.map((folder, index) => ({
      name: `${folder}-imports-upward`,
      from: { path: anyOf([folder]) },
      to: { path: "^src/", pathNot: anyOf(ENGINE.slice(0, index + 1)) },
    })),
    { name: "web-imports-cli", from: { path: "^src/web/" }, to: { path: "^src/cli/" } },
    { name: "cli-imports-web", from: { path: "^src/cli/" }, to: { path: "^src/web/" } },
    { name: "node-outside-cli", from: { path: "^src/", pathNot: "^src/cli/" }, to: { dependencyTypes: ["core"] } },
    { name: "cycle", from: {}, to: { circular: true, viaOnly: { dependencyTypesNot: ["type-only"] } } },
  ].map((rule) => ({ ...rule, severity: "error" })),
  options: { doNotFollow: { path: "node_modules" }, exclude: "generated", tsPreCompilationDeps: true },
};
