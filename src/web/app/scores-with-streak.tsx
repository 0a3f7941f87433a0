import { useServices } from "../board/services.ts";
import { dailyStreak } from "../daily/dailies.ts";
import { useToday } from "../daily/use-today.ts";
import { ScoresScreen } from "../scores/scores-screen.tsx";

export function ScoresWithStreak() {
  return <ScoresScreen streak={dailyStreak(useServices().games, useToday())} />;
}
