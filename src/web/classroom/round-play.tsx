// `classroom/` plays a list as a round, each entry once, and hands a round out as a class link. `RoundScreen` shows
// `RoundPlay` for a list of this device, and `ClassScreen` for the list in a link. `ShareScreen` makes the link.
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { lostAgain, newRound, type Round } from "../../sitting/round.ts";
import { errorText } from "../board/error-text.ts";
import { useServices } from "../board/services.ts";
import { randomId } from "../platform/random-id.ts";
import { t } from "../platform/text.ts";
import { Title } from "../platform/title.tsx";
import { useAnswer } from "../platform/use-answer.ts";
import { RoundBoard, type RoundProps } from "./round-board.tsx";
import { RoundResults } from "./round-results.tsx";
import { beginRound, readRound, restorerOf } from "./round-store.ts";

interface RoundPlayProps extends RoundProps {
  readonly wayBack?: ComponentChildren;
}

/** The stored round, or a new one. Each player has a seed of their own, so neighbours get different words. */
export function RoundPlay(props: RoundPlayProps) {
  const { games, notices } = useServices();
  const round = readRound(games, props.name);
  useLayoutEffect(() => {
    if (!round) beginRound(games, props.name, newRound(randomId()));
    return () => notices.withdraw(props.name);
  }, [games, props.name, round === undefined]);
  return round ? <OneRound key={round.seed} {...props} round={round} /> : null;
}

function OneRound(props: RoundPlayProps & { round: Round }) {
  const { name, lesson, wayBack, round } = props;
  const { games, notices } = useServices();
  const played = round.results.length;
  const { value: standing, error } = useAnswer(
    useServices().engine,
    (service) => service.standingInRound(lesson, round),
    [lesson, played],
  );
  // This is decided once, so that the last game stays on the board until the player asks for the results.
  const [isAtBoard, setIsAtBoard] = useState<boolean | undefined>(undefined);
  if (error !== undefined) return <NoRound error={error}>{wayBack}</NoRound>;
  if (!standing) return null;
  const isOver = played >= standing.total;
  if (isAtBoard === undefined) setIsAtBoard(!isOver);
  if (isAtBoard ?? !isOver)
    return <RoundBoard {...props} total={standing.total} onResults={() => setIsAtBoard(false)} />;

  const startAfresh = () => {
    const action = { label: t("Undo"), run: restorerOf(games, name) };
    beginRound(games, name, newRound(randomId()));
    if (!isOver) notices.add({ text: t("The round has started afresh."), topic: name, action });
  };
  return (
    <RoundResults
      title={lesson.words.name}
      standing={standing}
      onGoOn={isOver ? undefined : () => setIsAtBoard(true)}
      onLostAgain={() => beginRound(games, name, lostAgain(round))}
      onAfresh={startAfresh}
    >
      {wayBack}
    </RoundResults>
  );
}

interface NoRoundProps {
  readonly title?: string;
  readonly error: unknown;
  readonly children: ComponentChildren;
}

/** Says why a round cannot be played. The children say what to do about it. */
export function NoRound({ title = t("These words cannot be played"), error, children }: NoRoundProps) {
  return (
    <div class="sheet narrow">
      <Title>{title}</Title>
      <p class="problem">{errorText(error)}</p>
      <p>{children}</p>
    </div>
  );
}
