import { createInterface, type Interface } from "node:readline";
import { printable } from "../basics/text.ts";
import { type Io, isEndOfInput, type Tone } from "../course/io.ts";
import type { Game } from "../game/game.ts";
import { EXIT_INTERRUPTED } from "./failure.ts";
import { besideGallows } from "./gallows.ts";
import { type Colours, coloursFor, notify, print, wrapped } from "./output.ts";
import { StatusLine } from "./thinking.ts";

/** The dialogue's input and output. Only a terminal gets more than the handout's lines. */
export class Terminal implements Io {
  readonly status = new StatusLine();
  readonly colours: Colours;
  readonly #isDressed: boolean;
  readonly #output: NodeJS.WriteStream;
  #reader: Interface | undefined;
  #lines: AsyncIterator<string> | undefined;

  /** Questions go to `output`, which is stderr where stdout is kept for JSON. */
  constructor({
    plain = false,
    output = process.stdout,
  }: { plain?: boolean | undefined; output?: NodeJS.WriteStream } = {}) {
    this.#isDressed = output.isTTY === true && !plain;
    this.#output = output;
    this.colours = coloursFor(this.#isDressed);
  }

  async ask(prompt: string): Promise<string | undefined> {
    this.status.clear();
    // The handler is there only while waiting. During a search it could not run, and would hold Ctrl-C up.
    process.once("SIGINT", leave);
    this.#output.write(this.colours.bold(prompt));
    this.#reader ??= createInterface({ input: process.stdin, terminal: false, crlfDelay: Number.POSITIVE_INFINITY });
    this.#lines ??= this.#reader[Symbol.asyncIterator]();
    const { done, value } = await this.#lines.next();
    process.off("SIGINT", leave);

    if (done) this.#output.write("\n");
    else if (!process.stdin.isTTY) this.#output.write(`${printable(value.trim())}\n`);
    return done ? undefined : value;
  }

  say(text: string, tone?: Tone): void {
    this.status.clear();
    if (tone === "notice") notify(text);
    else if (this.#isDressed) this.#output.write(`${this.#dress(text, tone)}\n`);
    else if (tone !== "tip") this.#output.write(`${text}\n`);
  }

  illustrate(game: Game, text: string): string {
    return this.#isDressed ? besideGallows(game, text, this.colours, this.#output.columns || 80) : text;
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
      this.#reader?.close();
      if (this.#reader) process.stdin.destroy();
    }
  }

  #dress(text: string, tone: Tone | undefined): string {
    const { dim, red, yellow, cyan } = this.colours;
    if (tone === "hint") return cyan(wrapped(text));
    if (tone === "miss") return red(text);
    if (tone === "refusal") return yellow(text);
    return tone ? dim(text) : text;
  }
}

function leave(): void {
  print("");
  process.exit(EXIT_INTERRUPTED);
}
