// How the program is run: the course's preset, with what the options overrule.
import { DEFAULT_MISSES, type Preset } from "../../check/presets.ts";
import type { Case } from "../../check/program.ts";

export interface Invocation {
  readonly command: readonly string[];
  readonly setup: readonly string[];
  readonly dictionaries: readonly string[];
  /** Undefined if they have to be learned. */
  readonly misses: number | undefined;
}

export interface InvocationOptions {
  readonly dictionary?: string | undefined;
  readonly setup?: string | undefined;
  readonly misses?: number | undefined;
}

export function invocationOf(preset: Preset, given: readonly string[], options: InvocationOptions): Invocation {
  const ownSetup = options.setup?.trim() === "" ? [] : options.setup?.split(",").map((answer) => answer.trim());
  const setup = ownSetup ?? preset.setup;
  const lacksArguments = !ownSetup?.length && !given.some((part) => /\{(words|length|misses)\}|^\d+$/.test(part));
  const command = [...given, ...((lacksArguments && preset.arguments) || [])];
  const presetMisses = setup.join() === preset.setup.join() ? preset.misses : undefined;
  return {
    command,
    setup,
    dictionaries: options.dictionary === undefined ? preset.dictionaries : [options.dictionary],
    misses: options.misses ?? (takes({ command, setup }, "misses") ? DEFAULT_MISSES : presetMisses),
  };
}

export function takes(
  { command, setup }: Pick<Invocation, "command" | "setup">,
  value: "words" | "length" | "misses",
): boolean {
  return [...command, ...setup].some((part) => part.includes(`{${value}}`));
}

export function filledIn({ command, setup, misses }: Invocation, game: Case, dictionary: string) {
  const fill = (part: string) =>
    part
      .replaceAll("{length}", String(game.length))
      .replaceAll("{misses}", String(misses))
      .replaceAll("{words}", () => dictionary);
  return { command: command.map(fill), setup: setup.map(fill) };
}
