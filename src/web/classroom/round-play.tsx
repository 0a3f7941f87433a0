import type { ComponentChildren } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { lostAgain, newRound, type Round } from "../../sitting/round.ts";
import { useServices } from "../board/services.ts";
import { messageOf, sentence } from "../board/wording.ts";
import type { Lesson } from "../engine/own-list.ts";
import { randomId } from "../platform/random-id.ts";
import { Title } from "../platform/title.tsx";
import { useAnswer } from "../platform/use-answer.ts";
import { RoundBoard } from "./round-board.tsx";
import { RoundResults } from "./round-results.tsx";
import { beginRound, readRound, restorerOf } from "./round-store.ts";

export interface RoundProps {
  /** What the round is stored under. */
  readonly name: string;
  readonly lesson: Lesson;
  /** A list's owner may have help, and their games are scored. A pupil sees no word before its turn. */
  readonly isOwn?: boolean;
  readonly wayBack?: ComponentChildren;
}

/** The stored round, or a new one. Each player has a seed of their own, so neighbours get different words. */
export function RoundPlay(props: RoundProps) {
  const { games, notices } = useServices();
  const round = readRound(games, props.name);
  useLayoutEffect(() => {
    if (!round) beginRound(games, props.name, newRound(randomId()));
    return () => notices.withdraw(props.name);
  }, [games, props.name, round === undefined]);
  return round ? <OneRound key={round.seed} {...props} round={round} /> : null;
}

function OneRound(props: RoundProps & { round: Round }) {
  const { name, lesson, wayBack, round } = props;
  const { games, notices } = useServices();
  const played = round.results.length;
  const { value: standing, error } = useAnswer(
    useServices().engine,
    (service) => service.standingInRound(lesson, round),
    [lesson, played],
  );
  // It is settled once, so that the last game stays on the board until the player asks for the results.
  const [isAtBoard, setIsAtBoard] = useState<boolean | undefined>(undefined);
  if (error !== undefined) return <NoRound cause={messageOf(error)}>{wayBack}</NoRound>;
  if (!standing) return null;
  const isOver = played >= standing.total;
  if (isAtBoard === undefined) setIsAtBoard(!isOver);
  if (isAtBoard ?? !isOver)
    return <RoundBoard {...props} total={standing.total} onResults={() => setIsAtBoard(false)} />;

  const startAfresh = () => {
    const action = { label: "Undo", run: restorerOf(games, name) };
    beginRound(games, name, newRound(randomId()));
    if (!isOver) notices.add({ text: "The round has started afresh.", topic: name, action });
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

export function NoRound({ cause, children }: { cause: string; children: ComponentChildren }) {
  return (
    <div class="sheet narrow">
      <Title>These words cannot be played</Title>
      <p class="problem">{sentence(cause)}</p>
      <p>{children}</p>
    </div>
  );
}
