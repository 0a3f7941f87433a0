import type { ComponentChildren } from "preact";
import type { Standing } from "../../sitting/round.ts";
import { t } from "../platform/text.ts";
import { Title } from "../platform/title.tsx";

interface RoundResultsProps {
  readonly title: string;
  readonly standing: Standing;
  /** Undefined once the round is over. */
  readonly onGoOn: (() => void) | undefined;
  readonly onLostAgain: () => void;
  readonly onAfresh: () => void;
  readonly children: ComponentChildren;
}

/** The words won and lost, at the end of a round or so far. */
export function RoundResults({ title, standing, onGoOn, onLostAgain, onAfresh, children }: RoundResultsProps) {
  const { total, won, lost } = standing;
  const lostAgain = {
    label: t("{count, plural, one {Play the lost one again} other {Play the lost ones again}}", { count: lost.length }),
    run: onLostAgain,
  };
  const first = onGoOn ? { label: t("Go on"), run: onGoOn } : lost.length > 0 && lostAgain;
  return (
    <div class="sheet narrow round-results">
      <div>
        <p class="lead" dir="auto">
          {title}
        </p>
        <Title>
          {onGoOn
            ? t("{played, number} of {total, number} played", { played: won.length + lost.length, total })
            : t("You won {won, number} of {total, number}", { won: won.length, total })}
        </Title>
      </div>
      <div class="actions">
        {first && (
          <button type="button" class="primary" onClick={first.run}>
            {first.label}
          </button>
        )}
        <button type="button" class={first ? undefined : "primary"} onClick={onAfresh}>
          {t("Start a new round")}
        </button>
      </div>
      <PlayedWords status="lost" words={lost} />
      <PlayedWords status="won" words={won} />
      {children}
    </div>
  );
}

function PlayedWords({ status, words }: { status: "won" | "lost"; words: readonly string[] }) {
  if (words.length === 0) return null;
  const heading = status === "won" ? t("Won") : t("Lost");
  return (
    <section class="card stack" aria-label={heading}>
      <h2>{heading}</h2>
      <ol class={`chips ${status}`}>
        {words.map((word) => (
          <li key={word} dir="auto">
            {word}
          </li>
        ))}
      </ol>
    </section>
  );
}
