// A whole check: study the program, play the cases, and shrink the first fault.
import type { Course } from "../players/courses.ts";
import { directedCases, MOST_MISSES, PADDING, randomCases, SPARE_LETTER } from "./cases.ts";
import { type Fault, judge, type Ruling } from "./judge.ts";
import { MANNERS_GAMES, remarksOn } from "./manners.ts";
import { type Case, firstResult, type Patience, type Program, type Reply } from "./program.ts";
import { type CheckRules, wordsInPlay } from "./rules.ts";
import { shrink } from "./shrink.ts";
import { type Doubt, doubt, type Played, type Study, study } from "./study.ts";

export interface CheckOptions {
  readonly course: Course;
  /** Learned from the program if it is not given. */
  readonly misses?: number | undefined;
  readonly mayEndAtOneWord?: boolean | undefined;
  /** False for a program that cannot be told the length. It gets words of five letters alone. */
  readonly takesLength?: boolean;
  readonly seed: string;
  readonly onProgress?: (progress: { played: number; planned: number; isShrinking: boolean }) => void;
}

export interface Pass {
  readonly verdict: "pass";
  readonly rules: CheckRules;
  readonly games: number;
  readonly directed: readonly Case[];
  readonly random: readonly Case[];
  readonly remarks: readonly string[];
}

export interface Fail extends Played {
  readonly verdict: "fail";
  readonly rules: CheckRules;
  /** Those up to the one that failed, not counting its shrinking. */
  readonly games: number;
  readonly fault: Fault;
  /** The same game does not always go wrong. */
  readonly isFitful: boolean;
}

export type CheckOutcome = Pass | Fail | Doubt;

interface Judged extends Played {
  readonly ruling: Ruling;
}

const GAMES = 40;
const REPEATS = 3;
const FEWEST_RANDOM_GAMES = 8;

export async function check(program: Program, options: CheckOptions): Promise<CheckOutcome> {
  const studied = await studyWithCare(program, options.misses);
  if (!("verdict" in studied)) return checkStudied(program, studied, options);
  if (!studied.remedies.includes("words")) return studied;
  const padded = withPadding(program);
  const again = await study(padded, options.misses, "usual");
  return "verdict" in again ? studied : checkStudied(padded, again, options);
}

function withPadding(program: Program): Program {
  return {
    lanes: program.lanes,
    async play(game, isEnough, patience) {
      const padding = PADDING.filter((word) => word.length !== game.length);
      return { ...(await program.play({ ...game, words: [...padding, ...game.words] }, isEnough, patience)), padding };
    },
  };
}

async function checkStudied(program: Program, studied: Study, options: CheckOptions): Promise<CheckOutcome> {
  const rules = { course: options.course, misses: studied.misses, mayEndAtOneWord: options.mayEndAtOneWord };
  const trials = new Trials(program, rules, studied);
  const { directed, random } = casesFor(rules, options, studied.played.length + MANNERS_GAMES);
  const games = [...studied.played.map(({ game }) => game), ...directed, ...random];
  const planned = games.length + MANNERS_GAMES;

  const judged: Judged[] = [];
  const failed = await firstResult(games, program.lanes, async (game) => {
    const each = await trials.confirmed(await trials.first(game));
    judged.push(each);
    options.onProgress?.({ played: judged.length, planned, isShrinking: false });
    return each.ruling.is === "fault" ? { ...each, fault: each.ruling } : undefined;
  });
  if (failed) {
    options.onProgress?.({ played: judged.length, planned, isShrinking: true });
    const smallest = await trials.shrunk(failed);
    const isFitful = await trials.isFitful(smallest);
    return { verdict: "fail", rules, games: games.indexOf(failed.game) + 1, isFitful, ...smallest };
  }

  const remarks = new Set<string>();
  for (const { ruling, ...played } of judged.sort((a, b) => games.indexOf(a.game) - games.indexOf(b.game))) {
    if (ruling.is === "unclear") return doubt(played, ruling.why);
    if (ruling.is === "pass" && ruling.remark) remarks.add(ruling.remark);
  }
  if (rules.misses > MOST_MISSES) remarks.add(`No game here has ${rules.misses} misses, so no loss was checked.`);
  for (const remark of await remarksOn(program, studied)) remarks.add(remark);
  return { verdict: "pass", rules, games: planned, directed, random, remarks: [...remarks] };
}

const isTimed = ({ transcript: { questions, replies } }: Played) =>
  [...questions, ...replies].some((reply) => reply.isTimed);

async function studyWithCare(program: Program, misses: number | undefined): Promise<Study | Doubt> {
  const studied = await study(program, misses, "usual");
  return "verdict" in studied && isTimed(studied) ? study(program, misses, "great") : studied;
}

function casesFor(rules: CheckRules, { seed, takesLength = true }: CheckOptions, others: number) {
  const playable = (games: Case[]) =>
    takesLength
      ? games
      : games.filter(({ length }) => length === 5).map((game) => ({ ...game, words: wordsInPlay(game) }));
  const directed = playable(directedCases(rules));
  const count = Math.max(FEWEST_RANDOM_GAMES, GAMES - others - directed.length);
  return { directed, random: playable(randomCases(seed, count)) };
}

type Found = Played & { readonly fault: Fault };

/** Plays and judges games with a program whose style is known. */
class Trials {
  readonly #program: Program;
  readonly #rules: CheckRules;
  readonly #study: Study;

  constructor(program: Program, rules: CheckRules, studied: Study) {
    this.#program = program;
    this.#rules = rules;
    this.#study = studied;
  }

  /** A game of the study is not played again. */
  async first(game: Case): Promise<Judged> {
    const played = this.#study.played.find((each) => each.game === game);
    const ruling = played && this.#judge(game, played.transcript.replies);
    return played && ruling && ruling.is !== "open" ? { ...played, ruling } : this.#play(game, "usual");
  }

  /** Where silence was taken for a sign, only a second, far more patient game counts against the program. */
  async confirmed(judged: Judged): Promise<Judged> {
    return judged.ruling.is !== "pass" && isTimed(judged) ? this.#play(judged.game, "great") : judged;
  }

  /** Tries are hurried, because each that hangs must be waited for. So the result is played once more. */
  async shrunk(failed: Found): Promise<Found> {
    const sameFault = ({ game, transcript, ruling }: Judged): Found | undefined =>
      ruling.is === "fault" && ruling.slip === failed.fault.slip ? cut({ game, transcript, fault: ruling }) : undefined;
    const isHang = failed.fault.slip === "hang";
    const start = cut(failed);
    const smallest = await shrink(start, this.#program.lanes, async (game) =>
      sameFault(await this.#play(game, isHang ? "little" : "usual")),
    );
    if (smallest === start || !(isHang || isTimed(smallest))) return smallest;
    return sameFault(await this.#play(smallest.game, isTimed(smallest) ? "great" : "usual")) ?? start;
  }

  /** A hang is too slow to try again just for this. */
  async isFitful({ game, fault }: Found): Promise<boolean> {
    if (fault.slip === "hang") return false;
    const tries = await Promise.all(Array.from({ length: REPEATS }, () => this.#play(game, "usual")));
    return tries.some(({ ruling }) => ruling.is === "pass");
  }

  #judge(game: Case, replies: readonly Reply[]): Ruling {
    return judge(game, replies, this.#rules, this.#study.style);
  }

  async #play(game: Case, patience: Patience): Promise<Judged> {
    const typed = { ...game, guesses: [...game.guesses, SPARE_LETTER] };
    const transcript = await this.#program.play(typed, (each) => this.#judge(game, each).is !== "open", patience);
    const ruling = this.#judge(game, transcript.replies);
    return { game, transcript, ruling: ruling.is === "open" ? { is: "unclear", why: "its answers ran out" } : ruling };
  }
}

function cut({ game, transcript, fault }: Found): Found {
  return { game: { ...game, guesses: game.guesses.slice(0, fault.turn.before.moves.length + 1) }, transcript, fault };
}
