import { useLayoutEffect } from "preact/hooks";
import { useServices } from "../board/services.ts";
import { pauseTaps } from "../platform/taps.ts";
import { nextStep } from "./next-step.ts";
import { usePlay } from "./play.ts";

export function Suggestion() {
  const { games } = useServices();
  const play = usePlay();
  const recent = games.recent();
  const step = nextStep(recent, games.settings.value);
  // It is fetched when the first game ends, so it may come a moment later and move the ending's buttons.
  useLayoutEffect(pauseTaps, []);
  if (!step || recent.at(-1)?.id !== play.game.saved.value?.id) return null;
  const take = () => {
    games.changeSettings(step.changes);
    play.newGame();
  };
  return (
    <p class="suggestion">
      {step.reason}
      <button type="button" class="quiet" onClick={take}>
        {step.label}
      </button>
    </p>
  );
}
