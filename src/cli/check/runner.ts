// A student's program as the check sees it: a new process for every game.
import { sureMisses } from "../../check/cases.ts";
import { type Case, isFailure, type Patience, type Program, type Reply, type Transcript } from "../../check/program.ts";
import { lastLine } from "../../check/screen.ts";
import { watch as watchProcess } from "./activity.ts";
import { Child } from "./child.ts";
import { guessPrompt, splitAtPrompts, unbufferedEnvironment } from "./held-output.ts";
import { filledIn, type Invocation } from "./invocation.ts";
import { Listener } from "./listener.ts";
import type { Scratch } from "./scratch.ts";

const PAUSE = /(press|hit) \W?(enter|return|any key)\W?( key)? to (continue|start|begin|go on)/i;
const MOST_PAUSES = 5;
/** The most that is read of one reply. The board is near its end. */
const LONGEST_REPLY = 20_000;

export class Runner implements Program {
  /** More than most machines gain by, because many programs spend their time in a dramatic pause. */
  readonly lanes = 4;
  readonly scratch: Scratch;
  readonly #invocation: Invocation;
  readonly #watch: typeof watchProcess;
  readonly #env = unbufferedEnvironment();
  readonly #listener = new Listener();
  readonly #children = new Set<Child>();
  /** It printed nothing up to its first answer, so its games are typed unseen and read afterwards. */
  holdsOutput = false;
  #heldPrompt: string | undefined;

  constructor(invocation: Invocation, scratch: Scratch, watch = watchProcess) {
    this.#invocation = invocation;
    this.#watch = watch;
    this.scratch = scratch;
  }

  async play(game: Case, isEnough: (replies: readonly Reply[]) => boolean, patience: Patience): Promise<Transcript> {
    const folder = this.scratch.take(game.words);
    const { command, setup } = filledIn(this.#invocation, game, this.scratch.dictionary);
    const launch = { command: command.map((part) => this.scratch.translated(part, folder)), folder };
    const child = await Child.start({ ...launch, env: this.#env, watch: this.#watch }, (each) =>
      this.#children.add(each),
    );

    const questions: Reply[] = [];
    const replies = [await this.#hear(child, "start", patience)];
    for (const answer of setup) {
      if (replies[0]!.state !== "waiting") break;
      questions.push(replies.pop()!);
      await child.type(answer);
      replies.push(await this.#hear(child, "start", patience));
    }
    for (const guess of game.guesses) {
      if (replies.at(-1)!.state !== "waiting" || (!this.holdsOutput && isEnough(replies))) break;
      const wasSilent = !child.hasPrinted && replies.every(({ text }) => text === "");
      await child.type(guess);
      const reply = await this.#hear(child, "guess", patience);
      replies.push(reply);
      this.holdsOutput ||= wasSilent && (reply.text === "" || reply.state === "flood");
    }
    const heard = this.holdsOutput ? await this.#readAfterwards(child, game, questions, replies, patience) : replies;

    child.dispose();
    this.#children.delete(child);
    const opened = this.scratch.release(folder);
    return { questions: this.holdsOutput ? [] : questions, replies: heard.map(shortened), opened };
  }

  /** Ends every process and removes every copy, at once, as a signal needs. */
  close(): void {
    for (const child of this.#children) child.dispose();
    this.#children.clear();
  }

  async #hear(child: Child, stage: "start" | "guess", patience: Patience): Promise<Reply> {
    if (this.holdsOutput && !this.#listener.canSeeReading) return { text: "", state: "waiting" };
    let reply = await this.#listener.reply(child, stage, patience);
    for (let pauses = 0; pauses < MOST_PAUSES && isPaused(reply); pauses++) {
      await child.type("");
      const rest = await this.#listener.reply(child, stage, patience);
      reply = { ...reply, ...rest, text: `${reply.text}\n${rest.text}` };
    }
    return reply;
  }

  /** Loses the game and declines another, so that the program ends and lets go of its output. */
  async #readAfterwards(
    child: Child,
    game: Case,
    questions: readonly Reply[],
    replies: readonly Reply[],
    patience: Patience,
  ): Promise<Reply[]> {
    const stop = replies.at(-1)!;
    const last = replies.length - 1;
    let text = [...questions, ...replies].map((reply) => reply.text).join("");
    if (stop.state === "waiting") {
      for (const line of sureMisses([...game.words, ...game.guesses].join(""))) await child.type(line);
      await child.type("n");
      child.closeInput();
      text += await this.#listener.rest(child, patience);
    } else if (isFailure(stop.state) && last > 0) {
      // Its output went down with it, so the turns before come from a game that stops short.
      const before = await this.play({ ...game, guesses: game.guesses.slice(0, last - 1) }, () => false, patience);
      if (before.replies[last - 1]?.state === "waiting") return [...before.replies.slice(0, last), stop];
    }

    text = text.slice(0, 5 * LONGEST_REPLY);
    this.#heldPrompt ??= guessPrompt(text);
    const pieces = splitAtPrompts(text, this.#heldPrompt);
    // Output that ends in the middle of a turn was cut off, and shows no ending.
    const isWhole = stop.state === "exited" || child.end === "exited" || child.isFlooding;
    const heard = pieces.map(
      (piece, turn): Reply => ({ text: piece, state: turn < pieces.length - 1 ? "waiting" : "exited" }),
    );
    return heard.slice(0, Math.min(last + 1, isWhole || pieces.length === 1 ? pieces.length : pieces.length - 1));
  }
}

const isPaused = ({ state, text }: Reply) => state === "waiting" && PAUSE.test(lastLine(text));

function shortened(reply: Reply): Reply {
  const { text, state } = reply;
  return { ...reply, text: state === "flood" ? text.slice(0, LONGEST_REPLY) : text.slice(-LONGEST_REPLY) };
}
