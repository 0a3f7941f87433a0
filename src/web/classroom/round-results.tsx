import type { ComponentChildren } from "preact";
import { grouped } from "../../basics/text.ts";
import type { Standing } from "../../sitting/round.ts";
import { Title } from "../platform/title.tsx";

interface RoundResultsProps {
  readonly title: string;
  readonly standing: Standing;
  /** Until the round is over. */
  readonly onGoOn: (() => void) | undefined;
  readonly onLostAgain: () => void;
  readonly onAfresh: () => void;
  readonly children: ComponentChildren;
}

/** The words won and lost, at the end of a round or so far. */
export function RoundResults({ title, standing, onGoOn, onLostAgain, onAfresh, children }: RoundResultsProps) {
  const { total, won, lost } = standing;
  const lostAgain = { label: `Play the lost ${lost.length === 1 ? "one" : "ones"} again`, run: onLostAgain };
  const first = onGoOn ? { label: "Go on", run: onGoOn } : lost.length > 0 && lostAgain;
  return (
    <div class="sheet narrow round-results">
      <div>
        <p class="lead" dir="auto">
          {title}
        </p>
        <Title>
          {onGoOn
            ? `${grouped(won.length + lost.length)} of ${grouped(total)} played`
            : `You won ${grouped(won.length)} of ${grouped(total)}`}
        </Title>
      </div>
      <div class="actions">
        {first && (
          <button type="button" class="primary" onClick={first.run}>
            {first.label}
          </button>
        )}
        <button type="button" class={first ? undefined : "primary"} onClick={onAfresh}>
          Start a new round
        </button>
      </div>
      <WordsThatWere outcome="Lost" words={lost} />
      <WordsThatWere outcome="Won" words={won} />
      {children}
    </div>
  );
}

function WordsThatWere({ outcome, words }: { outcome: "Won" | "Lost"; words: readonly string[] }) {
  if (words.length === 0) return null;
  return (
    <section class="card stack" aria-label={outcome}>
      <h2>{outcome}</h2>
      <ol class={`chips ${outcome.toLowerCase()}`}>
        {words.map((word) => (
          <li key={word} dir="auto">
            {word}
          </li>
        ))}
      </ol>
    </section>
  );
}
