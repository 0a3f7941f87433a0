import type { ComponentChildren } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { grouped } from "../../../basics/text.ts";
import { lostAgain, newRound, type Round, withResult } from "../../../sitting/round.ts";
import { Board } from "../../components/board.tsx";
import type { Request } from "../../engine/client.ts";
import type { Opening } from "../../engine/views.ts";
import { randomId } from "../../random-id.ts";
import { useApp } from "../../state/app.ts";
import { useAnswer } from "../../state/use-answer.ts";
import { useLiveGame } from "../../state/use-live-game.ts";
import { messageOf, sentence } from "../../wording.ts";
import type { Lesson } from "../storage/formats.ts";
import { beginRound, readRound, roundGameKey, saveRound } from "../storage/rounds.ts";
import { RoundResults } from "./round-results.tsx";
import { Title } from "./title.tsx";

interface RoundProps {
  /** What the round is stored under. */
  readonly name: string;
  readonly lesson: Lesson;
  /** For the list's owner, who may have help and whose games are scored. A pupil sees no word before its turn. */
  readonly owner?: { readonly toList: ComponentChildren; onRules(): void };
}

/** The stored round, or a new one. Each player has a seed of their own, so neighbours get different words. */
export function RoundPlay(props: RoundProps) {
  const { device } = useApp();
  const round = readRound(device, props.name);
  useLayoutEffect(() => {
    if (!round) beginRound(device, props.name, newRound(randomId()));
  }, [device, props.name]);
  return round ? <OneRound key={round.seed} {...props} round={round} /> : null;
}

function OneRound(props: RoundProps & { round: Round }) {
  const { name, lesson, owner, round } = props;
  const { device } = useApp();
  const played = round.results.length;
  const { value: standing, error } = useAnswer((service) => service.standingInRound(lesson, round), [lesson, played]);
  // The last game stays on the board until the player asks for the results.
  const [isAtBoard, setIsAtBoard] = useState<boolean | undefined>(undefined);
  if (error !== undefined) return <NoRound cause={messageOf(error)}>{owner?.toList}</NoRound>;
  if (!standing) return null;
  if (isAtBoard === undefined) setIsAtBoard(played < standing.total);
  if (isAtBoard ?? played < standing.total) {
    return <RoundBoard {...props} total={standing.total} onResults={() => setIsAtBoard(false)} />;
  }
  return (
    <RoundResults
      name={lesson.words.name}
      standing={standing}
      onLostAgain={() => beginRound(device, name, lostAgain(round))}
      onAllAgain={() => beginRound(device, name, newRound(randomId()))}
    >
      {owner?.toList}
    </RoundResults>
  );
}

function RoundBoard({
  name,
  lesson,
  owner,
  round,
  total,
  onResults,
}: RoundProps & { round: Round; total: number; onResults(): void }) {
  const app = useApp();
  const { device } = app;
  // Read when it is needed: another tab may have added to it since this was drawn.
  const storedRound = () => readRound(device, name) ?? round;
  const next: Request<Opening> = (service) => service.nextInRound(lesson, storedRound());
  const game = useLiveGame(roundGameKey(name), next, {
    onEnd: ({ record: { host }, status, answer = "" }, { id, helped }) => {
      saveRound(device, name, withResult(storedRound(), { currentWord: answer, status }));
      if (owner) device.addResult({ id, host, won: status === "won", helped, answer });
    },
  });
  const played = round.results.length;
  const isPlaying = (game.view.value?.status ?? "playing") === "playing";
  const isLast = played >= total;
  return (
    <Board
      game={game}
      drawing={lesson.rules.drawing}
      offersHelp={owner !== undefined}
      hidesOtherWords={owner === undefined}
      xray={owner && { isOn: app.settings.value.xray, onChange: (xray) => app.change({ xray }) }}
      heading={
        <>
          <div class="round-heading">
            <h1 dir="auto">{lesson.words.name}</h1>
            <p role="status">
              {grouped(Math.min(total, played + Number(isPlaying)))} of {grouped(total)}
            </p>
          </div>
          {owner && (
            <button type="button" class="settings-button round-rules" onClick={owner.onRules}>
              Rules
            </button>
          )}
        </>
      }
      ending={
        <button type="button" class="primary" onClick={isLast ? onResults : () => game.start(next)}>
          {isLast ? "See the results" : "Next word"}
        </button>
      }
    />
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
