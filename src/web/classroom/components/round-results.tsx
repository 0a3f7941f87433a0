import type { ComponentChildren } from "preact";
import { grouped } from "../../../basics/text.ts";
import type { Standing } from "../../../sitting/round.ts";
import { Title } from "./title.tsx";

interface RoundResultsProps {
  readonly name: string;
  readonly standing: Standing;
  readonly onLostAgain: () => void;
  readonly onAllAgain: () => void;
  readonly children: ComponentChildren;
}

export function RoundResults({
  name,
  standing: { total, won, lost },
  onLostAgain,
  onAllAgain,
  children,
}: RoundResultsProps) {
  // The second tap of a double tap was meant for the button that led here.
  const once = (act: () => void) => (event: MouseEvent) => event.detail < 2 && act();
  return (
    <div class="sheet narrow round-results">
      <div>
        <p class="lead" dir="auto">
          {name}
        </p>
        <Title>
          You won {grouped(won.length)} of {grouped(total)}
        </Title>
      </div>
      <div class="actions">
        {lost.length > 0 && (
          <button type="button" class="primary" onClick={once(onLostAgain)}>
            Play the lost {lost.length === 1 ? "one" : "ones"} again
          </button>
        )}
        <button type="button" class={lost.length > 0 ? undefined : "primary"} onClick={once(onAllAgain)}>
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
