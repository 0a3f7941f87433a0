// Finds setups worth trying, by running the program and reading its opening questions.
import { showsEmptyBoard } from "./board.ts";
import { ALL_HITS } from "./cases.ts";
import { type Approach, Conversation } from "./conversation.ts";
import { answersTo, FIRST_GUESS, MOST_QUESTIONS } from "./questions.ts";

const MOST_RUNS = 16;
/** A program that crashes by chance may do so before it asks anything. */
const TRIES_AFTER_CRASH = 5;

/** The answers to start with. `cost` adds up how far down its question's list each of them is. */
interface Branch {
  readonly answers: readonly string[];
  readonly cost: number;
}

/** Yields the likeliest setup first, then those that differ from it least. */
export async function* likelySetups(approach: Approach, difficulty: string | undefined): AsyncGenerator<string[]> {
  const branches: Branch[] = [{ answers: [], cost: 0 }];
  const read = (text: string, setup: readonly string[]) =>
    answersTo(text, [...approach.program.command, ...setup], showsEmptyBoard(text), difficulty);
  let crashes = 0;
  for (let runs = 0; runs < MOST_RUNS && branches.length > 0; runs++) {
    const branch = branches.sort((a, b) => a.cost - b.cost || b.answers.length - a.answers.length).shift()!;
    const { result } = await Conversation.hold(approach, ALL_HITS, (each) => answerQuestions(each, branch, read));
    if (result.hasCrashed && branch.cost === 0 && ++crashes < TRIES_AFTER_CRASH) {
      branches.push(branch);
      continue;
    }
    branches.push(...result.others);
    yield result.setup;
  }
}

async function answerQuestions(
  conversation: Conversation,
  branch: Branch,
  read: (text: string, setup: readonly string[]) => string[],
) {
  const setup: string[] = [];
  const others: Branch[] = [];
  let reply = await conversation.say();
  while (reply.state === "waiting" && setup.length < MOST_QUESTIONS) {
    const [likeliest = FIRST_GUESS, ...rest] = read(reply.text, setup);
    if (setup.length >= branch.answers.length)
      others.push(...rest.map((answer, rank) => ({ answers: [...setup, answer], cost: branch.cost + rank + 1 })));
    const answer = branch.answers[setup.length] ?? likeliest;
    if (answer === FIRST_GUESS) break;
    setup.push(answer);
    const question = reply.text.trim().split("\n").slice(-2).join("\n");
    reply = await conversation.say(answer);
    // It asks again, so the answer was refused.
    if (question && reply.text.trim().endsWith(question)) break;
  }
  return { setup, others, hasCrashed: reply.state === "crash" };
}
