import { useState } from "preact/hooks";
import { grouped } from "../../basics/text.ts";
import { type Round, withResult } from "../../sitting/round.ts";
import { Board } from "../board/board.tsx";
import type { Request } from "../platform/worker-client.ts";
import type { Opening } from "../engine/views.ts";
import { useApp } from "../play/play.ts";
import { useLiveGame } from "../board/use-live-game.ts";
import { firstTapOnly } from "./first-tap-only.ts";
import { readRound, roundGameKey, saveRound } from "./round-store.ts";
import type { RoundProps } from "./round-play.tsx";
import { Title } from "../platform/title.tsx";

interface RoundBoardProps extends RoundProps {
  readonly round: Round;
  readonly total: number;
  readonly onResults: () => void;
}

export function RoundBoard({ name, lesson, isOwn = false, round, total, onResults }: RoundBoardProps) {
  const app = useApp();
  const { device } = app;
  // Read when it is needed: it has grown since the game's hooks were made, here or in another tab.
  const storedRound = () => readRound(device, name) ?? round;
  const next: Request<Opening> = (service) => service.nextInRound(lesson, storedRound());
  const game = useLiveGame(roundGameKey(name), next, {
    onEnd: (view, saved) => {
      saveRound(device, name, withResult(storedRound(), view));
      if (isOwn) app.score(view, saved);
    },
  });
  // Not the Play screen's setting, which would count as help in the game that waits there.
  const [showsXray, setShowsXray] = useState(false);
  const played = round.results.length;
  const isPlaying = (game.view.value?.status ?? "playing") === "playing";
  const place = `${grouped(Math.min(total, played + Number(isPlaying)))} of ${grouped(total)}`;
  const isLast = played >= total;
  return (
    <>
      <div class="visually-hidden">
        <Title>{lesson.words.name}</Title>
      </div>
      <Board
        game={game}
        drawing={lesson.rules.drawing}
        offersHelp={isOwn}
        hidesOtherWords={!isOwn}
        xray={isOwn ? { isOn: showsXray, onChange: setShowsXray } : undefined}
        heading={
          <button
            type="button"
            class="settings-button round-place"
            title="The round so far"
            onClick={firstTapOnly(onResults)}
          >
            <b aria-live="polite">{place}</b> <span dir="auto">{lesson.words.name}</span>
          </button>
        }
        ending={
          <button type="button" class="primary" onClick={isLast ? onResults : () => game.start(next)}>
            {isLast ? "See the results" : "Next word"}
          </button>
        }
      />
    </>
  );
}
