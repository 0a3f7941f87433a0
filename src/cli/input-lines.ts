import { HangmanError } from "../basics/error.ts";
import { grouped } from "../basics/text.ts";

/** This is enough for the longest file path. A longer line comes from something like /dev/zero, and is refused. */
const LONGEST_ANSWER = 4096;

/** Yields the lines of a stream, whether they end in LF, CRLF or CR. It reads only as far as the caller asks. */
export async function* inputLines(stream: NodeJS.ReadStream): AsyncGenerator<string> {
  let unfinished = "";
  let endedInReturn = false;
  for await (const chunk of stream.setEncoding("utf8") as AsyncIterable<string>) {
    // A chunk may end between the two halves of a CRLF.
    const lines = (unfinished + (endedInReturn ? chunk.replace(/^\n/, "") : chunk)).split(/\r\n|\r|\n/);
    endedInReturn = chunk.endsWith("\r");
    unfinished = lines.pop()!;
    for (const line of lines) yield checkedLine(line);
    checkedLine(unfinished);
  }
  if (unfinished !== "") yield unfinished;
}

function checkedLine(line: string): string {
  if (line.length <= LONGEST_ANSWER) return line;
  throw new HangmanError("endless-input", `an answer is longer than ${grouped(LONGEST_ANSWER)} characters`);
}
