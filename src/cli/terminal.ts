import { printable } from "../basics/text.ts";
import { type Line, plainText } from "../course/display.ts";
import { type Io, isEndOfInput, type Tone } from "../course/io.ts";
import type { SeriesIo } from "../course/series.ts";
import type { Sitting } from "../sitting/sitting.ts";
import { EXIT_INTERRUPTED } from "./failure.ts";
import { besideGallows } from "./gallows.ts";
import { inputLines } from "./input-lines.ts";
import { type Colours, coloursFor, notify, print, wrapped } from "./output.ts";
import { StatusLine } from "./thinking.ts";

/** A script may well type the alphabet a few times at a question. `yes` never stops. */
const MOST_TRIES_FROM_A_PIPE = 1000;

/** The dialogue's input and output. Only a terminal gets more than the handout's lines. */
export class Terminal implements SeriesIo {
  readonly status = new StatusLine();
  readonly colours: Colours;
  readonly #isDressed: boolean;
  readonly #output: NodeJS.WriteStream;
  readonly #lastAnswers = new Map<string, string>();
  #lines: AsyncIterator<string> | undefined;
  #toldNotes: readonly string[] = [];

  /** Questions go to `output`, which is stderr where stdout is kept for JSON. */
  constructor({
    plain = false,
    output = process.stdout,
  }: { plain?: boolean | undefined; output?: NodeJS.WriteStream } = {}) {
    this.#isDressed = output.isTTY === true && !plain;
    this.#output = output;
    this.colours = coloursFor(this.#isDressed);
  }

  get mostTries(): number | undefined {
    return process.stdin.isTTY ? undefined : MOST_TRIES_FROM_A_PIPE;
  }

  async ask(prompt: string): Promise<string | undefined> {
    this.status.clear();
    // The handler is there only while waiting. During a search it could not run, and would hold Ctrl-C up.
    process.once("SIGINT", leave);
    this.#output.write(this.colours.bold(prompt));
    this.#lines ??= inputLines(process.stdin);
    let line: string | undefined;
    try {
      line = (await this.#lines.next()).value;
      return line;
    } finally {
      process.off("SIGINT", leave);
      // A terminal has echoed the line itself.
      if (line === undefined || !process.stdin.isTTY) this.#output.write(`${printable(line?.trim() ?? "")}\n`);
    }
  }

  say(text: string, tone?: Tone): void {
    this.status.clear();
    if (tone === "notice") notify(text);
    else if (this.#isDressed) this.#output.write(`${this.#dress(text, tone)}\n`);
    else if (tone !== "tip") this.#output.write(`${text}\n`);
  }

  aside(text: string): void {
    if (this.#output.isTTY) this.say(`\n${this.colours.bold(text)}`);
    else notify(text);
  }

  /** At a keyboard, each question offers its answer of last time, which Enter takes. */
  forSetUp(): Io {
    if (!process.stdin.isTTY || !this.#output.isTTY) return this;
    const offers = new Map(this.#lastAnswers);
    return {
      say: (text, tone) => this.say(text, tone),
      ask: async (prompt) => {
        const offer = offers.get(prompt);
        const typed = await this.ask(offer === undefined ? prompt : `${prompt}[${offer}] `);
        const answer = typed?.trim() === "" ? (offer ?? typed) : typed;
        if (answer !== undefined) this.#lastAnswers.set(prompt, answer.trim());
        return answer;
      },
    };
  }

  /** A board, with the clue and the group. Where it must stay as the handout has it, they go to stderr, once. */
  draw({ game, notes }: Sitting, lines: readonly Line[]): string {
    const noted = Object.entries(notes).map(([name, text = ""]) => `${name}: ${printable(text)}`);
    if (!this.#output.isTTY) {
      for (const note of noted) if (game.moves.length === 0 || !this.#toldNotes.includes(note)) notify(note);
      this.#toldNotes = noted;
      return plainText(lines);
    }
    const all = [...lines, ...noted.map((text): Line => ({ kind: "note", text }))];
    return this.#isDressed ? besideGallows(game, all, this.colours, this.#output.columns || 80) : plainText(all);
  }

  /**
   * Holds a dialogue, and lets go of standard input afterwards so that the process can end.
   * Undefined if the input ends first.
   */
  async during<Result>(dialogue: () => Promise<Result>): Promise<Result | undefined> {
    try {
      return await dialogue();
    } catch (error) {
      if (isEndOfInput(error)) return undefined;
      throw error;
    } finally {
      this.status.clear();
      if (this.#lines) process.stdin.destroy();
    }
  }

  #dress(text: string, tone: Tone | undefined): string {
    const { dim, red, yellow, cyan } = this.colours;
    if (tone === "hint") return cyan(wrapped(text));
    if (tone === "miss") return red(text);
    if (tone === "refusal") return yellow(text);
    if (tone === "tip") return dim(wrapped(text));
    return tone ? dim(text) : text;
  }
}

function leave(): void {
  print("");
  process.exit(EXIT_INTERRUPTED);
}
