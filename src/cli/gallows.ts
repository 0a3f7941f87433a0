import { type Game, missesMade } from "../game/game.ts";
import { splitLetters } from "../words/letters.ts";
import type { Colours } from "./output.ts";

// biome-ignore format: a picture
const PICTURE = [
  " ┌─────┐  ",
  " │╱    │  ",
  " │     O  ",
  " │    /|\\ ",
  " │    / \\ ",
  "─┴────    ",
];
/** When each cell is drawn, from `a` on. The frame goes up in long strokes, the figure a limb at a time. */
// biome-ignore format: a picture
const ORDER = [
  " cdddeee  ",
  " cf    g  ",
  " c     h  ",
  " b    jik ",
  " b    l m ",
  "aaaaaa    ",
];
const STROKES = 13;
const FIRST_OF_FIGURE = "h";
const GAP = "   ";

/** The first miss draws something, and only the last one draws everything. */
function strokesDrawn(missed: number, misses: number): number {
  return missed >= misses ? STROKES : Math.min(STROKES - 1, Math.ceil((missed * STROKES) / misses));
}

/** A board or a game's closing lines, with the gallows to their left, or above them in a narrow terminal. */
export function besideGallows(game: Game, text: string, colours: Colours, columns: number): string {
  const picture = drawing(game, colours);
  const plainLines = text.split("\n");
  const lines = plainLines.map((line, index) => paintLine(game, line, index, colours));
  const widest = Math.max(...plainLines.map((line) => splitLetters(line).length));
  if (PICTURE[0]!.length + GAP.length + widest > columns) return [...picture, ...lines].join("\n");
  return picture.map((row, index) => `${row}${GAP}${lines[index - 1] ?? ""}`.trimEnd()).join("\n");
}

function drawing(game: Game, colours: Colours): string[] {
  const drawn = strokesDrawn(missesMade(game), game.misses);
  return PICTURE.map((row, y) =>
    [...row]
      .map((cell, x) => {
        const stroke = ORDER[y]![x]!;
        if (cell === " ") return cell;
        const isFigure = stroke >= FIRST_OF_FIGURE;
        if (stroke.charCodeAt(0) - "a".charCodeAt(0) >= drawn) return isFigure ? " " : colours.dim("·");
        return isFigure && game.status === "lost" ? colours.red(cell) : cell;
      })
      .join(""),
  );
}

function paintLine({ status, missesLeft }: Game, line: string, index: number, colours: Colours): string {
  if (status !== "playing")
    return index > 0 ? line : colours.bold(status === "won" ? colours.green(line) : colours.red(line));
  const [LETTERS, MISSES, WORD] = [0, 1, 2];
  if (index === LETTERS) return line;
  if (index === MISSES) return missesLeft <= 2 ? colours.red(line) : line;
  return index === WORD ? colours.bold(line) : colours.dim(line);
}
