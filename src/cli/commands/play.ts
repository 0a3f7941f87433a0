import { type Command, Option } from "commander";
import { printable, quoted } from "../../basics/text.ts";
import { playSeries } from "../../course/series.ts";
import type { Game } from "../../game/game.ts";
import { DIFFICULTIES, type Difficulty } from "../../players/difficulty.ts";
import { hostNamed } from "../../players/hosts.ts";
import { checkLength } from "../../words/word-list.ts";
import { UsageError } from "../failure.ts";
import { hostOption, lengthOption, missesOption, thinkOption, type WordOptions, withWordOptions } from "../options.ts";
import { checkSaveable, openRecord, saveRecord } from "../record-files.ts";
import { reviewText, reviewWithProgress } from "../review-text.ts";
import { Terminal } from "../terminal.ts";
import { timedSolver } from "../thinking.ts";
import { loadWordList, STANDARD_INPUT } from "../word-files.ts";
import { askForWordList } from "../word-question.ts";

interface PlayOptions extends WordOptions {
  readonly length?: number;
  readonly misses?: number;
  readonly difficulty?: Difficulty;
  readonly debug?: boolean;
  readonly host?: string;
  readonly seed?: string;
  readonly think?: number;
  readonly askWords?: boolean;
  readonly once?: boolean;
  readonly plain?: boolean;
  readonly save?: string;
  readonly resume?: string;
}

export function playCommand(command: Command): void {
  command
    .description("play in the terminal; an option that answers a question skips it")
    .addOption(lengthOption())
    .addOption(missesOption().conflicts("difficulty"))
    .addOption(new Option("--difficulty <name>", "8 misses, 12, or par + 1").choices(DIFFICULTIES))
    .option("--debug", "show the families and the current word")
    .option("--no-debug", "do not")
    .addOption(hostOption("who answers (default: greedy)"))
    .option("--seed <text>", "make the game's chance repeatable")
    .addOption(thinkOption("for a move or a hint"))
    .addOption(new Option("--ask-words", "ask for the word file").conflicts(["words", "resume"]))
    .option("--once", "play one game")
    .option("--plain", "no gallows and no colour")
    .option("--save <file>", "keep the latest game in a file, after each move")
    .addOption(
      new Option("--resume <file>", "go on with a saved game, and keep saving it").conflicts([
        "length",
        "misses",
        "difficulty",
        "seed",
      ]),
    )
    .allowExcessArguments();
  withWordOptions(command).action(async (options: PlayOptions) => {
    // This is the default command, so a mistyped command ends up here.
    if (command.args[0] !== undefined)
      throw new UsageError(`there is no command ${quoted(command.args[0])}; see evil-hangman --help`);
    const terminal = new Terminal(options);
    await terminal.during(() => play(options, terminal));
  });
}

async function play(options: PlayOptions, terminal: Terminal): Promise<void> {
  if (options.words === STANDARD_INPUT || options.resume === STANDARD_INPUT) {
    throw new UsageError("standard input is needed for the guesses, so name a file");
  }
  const resumed = options.resume === undefined ? undefined : await openUnfinished(options.resume, options);
  const savePath = options.save ?? options.resume;
  if (savePath !== undefined) await checkSaveable(savePath);
  const list =
    resumed?.game.list ?? (options.askWords ? await askForWordList(terminal, options) : await loadWordList(options));
  if (options.length !== undefined) checkLength(options.length, list.lengths);

  const solver = timedSolver(options.think, terminal.status);
  const hostName = options.host ?? resumed?.host ?? "greedy";
  await playSeries(list, terminal, {
    // A resumed game starts with its board, like any other move.
    debug: options.debug ?? (resumed ? false : undefined),
    length: options.length,
    difficulty: options.misses ?? options.difficulty,
    once: options.once,
    seed: options.seed ?? Math.random().toString(36).slice(2, 10),
    host: hostNamed(hostName, solver),
    solver,
    underWay: resumed?.game,
    illustrate: (game, text) => terminal.illustrate(game, text),
    onMove: savePath === undefined ? undefined : (game) => saveRecord(savePath, game, hostName),
    showReview(game) {
      const findings =
        reviewWithProgress(game, { host: hostName, solver, brief: true }, terminal.status) ?? process.exit();
      terminal.say(`\n${reviewText(findings, terminal.colours)}\n`);
    },
  });
}

async function openUnfinished(path: string, options: WordOptions): Promise<{ game: Game; host: string }> {
  const opened = await openRecord(path, options);
  if (opened.game.status === "playing") return opened;
  throw new UsageError(
    `${printable(path)}: that game is already ${opened.game.status}; look back on it with evil-hangman review`,
  );
}
