import { HangmanError } from "../basics/error.ts";
import { grouped } from "../basics/text.ts";

/** Room for the longest path. Beyond it, the input is no dialogue but something like /dev/zero. */
const LONGEST_ANSWER = 4096;

/** The lines of a stream, whichever way they end. It reads no further than it is asked to. */
export async function* inputLines(stream: NodeJS.ReadStream): AsyncGenerator<string> {
  let unfinished = "";
  let endedInReturn = false;
  for await (const chunk of stream.setEncoding("utf8") as AsyncIterable<string>) {
    // A chunk may end between the two halves of a CRLF.
    const lines = (unfinished + (endedInReturn ? chunk.replace(/^\n/, "") : chunk)).split(/\r\n|\r|\n/);
    endedInReturn = chunk.endsWith("\r");
    unfinished = lines.pop()!;
    for (const line of lines) yield bounded(line);
    bounded(unfinished);
  }
  if (unfinished !== "") yield unfinished;
}

function bounded(line: string): string {
  if (line.length <= LONGEST_ANSWER) return line;
  throw new HangmanError("endless-input", `an answer is longer than ${grouped(LONGEST_ANSWER)} characters`);
}
