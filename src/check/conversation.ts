// Talks to one run of a program: types the setup and the guesses, and gets past what it asks in between.
import { PADDING } from "./cases.ts";
import { asksForEnter, asksYesOrNo, lastLine, saysGameIsOver } from "./phrases.ts";
import { type Case, filledIn, type Patience, type Program, type ProgramRun, type Reply } from "./program.ts";
import { answerThatPlaysOn, waysToSay } from "./questions.ts";

/** How to get a program to its first guess. */
export interface Approach {
  readonly program: Program;
  /** The answers to its opening questions. */
  readonly setup: readonly string[];
  /** What stands for `{misses}`. */
  readonly misses: number;
  readonly patience: Patience;
  /** It needs words of other lengths in its dictionary. */
  readonly isPadded?: boolean;
  /** Its yes-or-no question between guesses means the opposite of what it seems to. */
  readonly flipsAnswers?: boolean;
  /** For a program that draws its own length: whether this opening is of a game that we cannot use. */
  readonly needsRestart?: ((opening: Reply) => boolean) | undefined;
}

/** A reply to a guess, with any questions in between answered and left out. */
export interface GuessReply extends Reply {
  /** One of them was a yes-or-no question, so the answer given may be what ended the game. */
  readonly followsQuestion?: boolean;
}

const MOST_ASIDES = 5;
/** Enough that one length in ten is all but sure to come up. */
const MOST_RESTARTS = 150;

export function isTold({ program, setup }: Approach, value: "length" | "misses"): boolean {
  return [...program.command, ...setup].some((part) => part.includes(`{${value}}`));
}

export class Conversation {
  /** Everything that was typed and printed. */
  readonly exchanges: { readonly typed?: string | undefined; readonly printed: string }[] = [];
  /** What it printed before each answer of the setup. */
  readonly questions: string[] = [];
  /** What it printed after the setup, then after each guess. */
  readonly replies: GuessReply[] = [];
  /** Somewhere silence was taken for a sign. */
  isTimed = false;
  /** The dictionary that it is known to have opened. Set once the run is closed. */
  opened: string | undefined;

  /** With any padding among its words. */
  readonly testCase: Case;
  readonly #run: ProgramRun;
  readonly #approach: Approach;

  private constructor(run: ProgramRun, approach: Approach, testCase: Case) {
    this.#run = run;
    this.#approach = approach;
    this.testCase = testCase;
  }

  /** Starts the program, lets `talk` speak to it from its very first line, and ends it. */
  static async hold<Result>(approach: Approach, testCase: Case, talk: (conversation: Conversation) => Promise<Result>) {
    const lengths = new Set(testCase.words.map((word) => word.length));
    const padding = approach.isPadded ? PADDING.filter((word) => !lengths.has(word.length)) : [];
    const padded = { ...testCase, words: [...padding, ...testCase.words] };
    const run = await approach.program.start(padded, approach.misses, approach.patience);
    const conversation = new Conversation(run, approach, padded);
    try {
      return { conversation, result: await talk(conversation) };
    } finally {
      conversation.opened = run.close();
    }
  }

  /** Like `hold`, but the setup is typed first. */
  static async play<Result>(approach: Approach, testCase: Case, talk: (conversation: Conversation) => Promise<Result>) {
    for (let starts = 1; ; starts++) {
      const { conversation, result } = await Conversation.hold(approach, testCase, async (each) => {
        const opening = await each.#typeSetup();
        return starts < MOST_RESTARTS && approach.needsRestart?.(opening) ? undefined : { value: await talk(each) };
      });
      if (result) return { conversation, result: result.value };
    }
  }

  /** Types a line, if one is given, and returns the reply. "Press Enter" is obeyed. */
  async say(line?: string, stage: "start" | "guess" = "start"): Promise<Reply> {
    let reply = await this.#exchange(line, stage);
    for (let count = 0; count < MOST_ASIDES && reply.state === "waiting" && asksForEnter(reply.text); count++) {
      if (stage === "guess" && saysGameIsOver(reply.text)) break;
      reply = joined(reply, await this.#exchange("", stage));
    }
    return reply;
  }

  async guess(letter: string): Promise<GuessReply> {
    return this.#recordAfterQuestions(await this.say(letter, "guess"));
  }

  async #typeSetup(): Promise<Reply> {
    let reply = await this.say();
    for (const answer of this.#approach.setup) {
      if (reply.state !== "waiting") break;
      this.questions.push(reply.text);
      reply = await this.say(answer);
    }
    return this.#recordAfterQuestions(reply);
  }

  async #recordAfterQuestions(first: Reply): Promise<GuessReply> {
    let reply: GuessReply = first;
    for (let count = 0; count < MOST_ASIDES && reply.state === "waiting" && asksYesOrNo(reply.text); count++) {
      const question = lastLine(reply.text);
      if (saysGameIsOver(question)) break;
      const saysYes = (answerThatPlaysOn(question) === "yes") !== Boolean(this.#approach.flipsAnswers);
      const rest = await this.say(waysToSay(saysYes ? "yes" : "no", question)[0], "guess");
      reply = { ...joined(reply, rest), followsQuestion: true };
    }
    this.replies.push(reply);
    return reply;
  }

  async #exchange(line: string | undefined, stage: "start" | "guess"): Promise<Reply> {
    const { program, misses } = this.#approach;
    const typed = line && filledIn(line, { words: program.dictionary, length: this.testCase.length, misses });
    if (typed !== undefined) this.#run.type(typed);
    const reply = await this.#run.listen(stage);
    this.exchanges.push({ typed, printed: reply.text });
    this.isTimed ||= Boolean(reply.isTimed);
    return reply;
  }
}

/** Two replies as one. The words of the question between them are dropped, since they may sound like an ending. */
function joined(before: Reply, after: Reply): Reply {
  return { ...after, text: `${before.text.trimEnd().slice(0, -lastLine(before.text).length)}${after.text}` };
}
