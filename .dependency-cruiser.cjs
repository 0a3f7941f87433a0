// Rows of folders, lowest first. A folder may import from itself and from earlier rows, and from nothing else.
const ENGINE = "basics words reading game search players analysis wording sitting dialogue course check".split(" ");
const ROWS = [...ENGINE, "cli web"];
const WEB_ROWS = ["platform", "engine", "board", "lists", "play daily review solver scores classroom", "app"];

function inOrder(root, rows) {
  return rows.flatMap((row, index) =>
    row.split(" ").map((folder) => {
      const allowed = [...rows.slice(0, index), folder].join("|").replaceAll(" ", "|");
      return {
        name: `${root}/${folder}-keeps-to-earlier-rows`,
        from: { path: `^${root}/${folder}/` },
        to: { path: `^${root}/`, pathNot: `^${root}/(${allowed})/` },
      };
    }),
  );
}

module.exports = {
  forbidden: [
    ...inOrder("src", ROWS),
    ...inOrder("src/web", WEB_ROWS),
    {
      name: "platform-knows-no-game",
      from: { path: "^src/web/platform/" },
      to: { path: "^src/", pathNot: "^src/(basics|web)/" },
    },
    { name: "web-words-things-itself", from: { path: "^src/web/" }, to: { path: "^src/wording/" } },
    { name: "node-outside-cli", from: { path: "^src/", pathNot: "^src/cli/" }, to: { dependencyTypes: ["core"] } },
    { name: "cycle", from: {}, to: { circular: true } },
  ].map((rule) => ({ ...rule, severity: "error" })),
  options: { doNotFollow: { path: "node_modules" }, exclude: "generated", tsPreCompilationDeps: true },
};
