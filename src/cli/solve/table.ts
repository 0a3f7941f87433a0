import type { Solution } from "../../analysis/solve.ts";
import { grouped } from "../../basics/text.ts";
import { FIXED_MISSES } from "../../players/difficulty.ts";
import { parText } from "../../wording/par.ts";
import { coloursFor, type TableColumn, table } from "../output.ts";

/** The lines of a table whose rows come one by one, so that each column is as wide as it may need to be. */
export function solutionLines(mostWords: number, mayBeUnproven: boolean) {
  const colours = coloursFor();
  const certainty = (difficulty: "hard" | "easy"): TableColumn<Solution> => ({
    heading: `${difficulty} (${FIXED_MISSES[difficulty]})`,
    cell: (row) => (row[difficulty] === null ? "unproven" : row[difficulty] ? "sure win" : "no"),
    paint: (text, row) => (row[difficulty] ? colours.green(text) : text),
  });
  const columns: TableColumn<Solution>[] = [
    { heading: "length", align: "right", cell: (row) => String(row.length) },
    { heading: "words".padStart(grouped(mostWords).length), align: "right", cell: (row) => grouped(row.words) },
    {
      heading: "par".padStart(mayBeUnproven ? "10-12 (unproven)".length : 0),
      align: "right",
      cell: (row) => (row.proven ? parText(row) : `${parText(row)} (unproven)`),
    },
    { heading: "opening", cell: (row) => row.opening },
    certainty("hard"),
    certainty("easy"),
  ];
  return {
    heading: table(columns, [], colours),
    row: (solution: Solution) => table(columns, [solution], colours).split("\n")[1]!,
  };
}
