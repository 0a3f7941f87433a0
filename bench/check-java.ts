import { execFileSync } from "node:child_process";
import { copyFileSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { COMMAND, milliseconds, race, report } from "./measure.ts";
import { releaseBuild } from "./release.ts";

/** Each makes a class of the drivers' tests into a submission, and says how a main program would use it. */
const COURSES = {
  washington: {
    manager: `extends Washington {
      public HangmanManager(List<String> words, int length, int max) { super(words, length, max); }
      public int record(char letter) { return super.record(letter); }
    }`,
    start: "HangmanManager game = new HangmanManager(words, input.nextInt(), input.nextInt());",
    guess: "record",
  },
  "texas-hard": {
    manager: `extends Texas {
      public HangmanManager(Set<String> words, boolean debug) { super(words, debug); }
      public void prepForRound(int length, int misses, Difficulty level) { super.prepForRound(length, misses, level); }
    }`,
    start: `HangmanManager game = new HangmanManager(new TreeSet<>(words), false);
      game.prepForRound(input.nextInt(), input.nextInt(), input.nextInt());`,
    guess: "makeGuess",
  },
};

const mainProgram = (start: string, guess: string) => `import java.nio.file.*;
  import java.util.*;
  public class HangmanMain {
    public static void main(String[] args) throws Exception {
      List<String> words = Files.readAllLines(Paths.get("dictionary.txt"));
      Scanner input = new Scanner(System.in);
      System.out.print("Your settings? ");
      ${start}
      while (game.pool.left > 0 && game.pool.pattern.contains("-")) {
        System.out.print("guesses : " + game.pool.left + "\\ncurrent : " + game.pool.pattern + "\\nYour guess? ");
        game.${guess}(input.next().charAt(0));
      }
      System.out.println("answer = " + game.pool.words.iterator().next());
    }
  }`;

/** A right class, compiled and called, against release 1.1 playing its main program, compiled beforehand. */
export function benchJavaClass(): void {
  const release = join(releaseBuild("1.1"), COMMAND);
  for (const [course, { manager, start, guess }] of Object.entries(COURSES)) {
    const cwd = mkdtempSync(join(tmpdir(), "evil-hangman-"));
    const run = (file: string, ...args: string[]) =>
      execFileSync(file, args, { cwd, env: { ...process.env, HABIT: "" } });
    try {
      copyFileSync("test/check/drivers/Classes.java", join(cwd, "Classes.java"));
      writeFileSync(join(cwd, "HangmanManager.java"), `import java.util.*;\npublic class HangmanManager ${manager}`);
      writeFileSync(join(cwd, "HangmanMain.java"), mainProgram(start, guess));
      writeFileSync(join(cwd, "dictionary.txt"), "cable\n");
      run("javac", "Classes.java", "HangmanManager.java", "HangmanMain.java");
      const [called = 0, played = 0] = race(3, [
        () => milliseconds(() => run(process.execPath, resolve(COMMAND), "check")),
        () => milliseconds(() => run(process.execPath, release, "check", "--course", course, "java", "HangmanMain")),
      ]);
      const times = `${called.toFixed(0)} ms against ${played.toFixed(0)} ms`;
      report(`A Java class, ${course}`, `${(called / played).toFixed(2)}× release 1.1 (${times})`, "0.5×");
    } finally {
      rmSync(cwd, { recursive: true });
    }
  }
}
