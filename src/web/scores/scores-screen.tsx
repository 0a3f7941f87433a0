import { localDate } from "../../analysis/calendar.ts";
import { counted } from "../../basics/text.ts";
import { hostChoices } from "../board/choices.ts";
import { useServices } from "../board/services.ts";
import { dailyStreak } from "../daily/dailies.ts";
import "./scores.css";

const COLUMNS = [
  { helped: false, won: true },
  { helped: false, won: false },
  { helped: true, won: true },
  { helped: true, won: false },
];

export function ScoresScreen() {
  const { games } = useServices();
  const results = games.results();
  const days = dailyStreak(games, localDate(new Date()));

  return (
    <div class="sheet narrow stack">
      <h1>Scores</h1>
      <p class="lead">Kept on this device. A game with a hint, an undo or the x-ray is counted apart.</p>
      <div class="card scores-card">
        <table class="scores">
          <thead>
            <tr>
              <th scope="col" rowSpan={2}>
                Host
              </th>
              <th scope="colgroup" colSpan={2}>
                On your own
              </th>
              <th scope="colgroup" colSpan={2}>
                With help
              </th>
            </tr>
            <tr>
              {COLUMNS.map(({ helped, won }) => (
                <th key={`${helped} ${won}`} scope="col">
                  {won ? "Won" : "Lost"}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {hostChoices().map(({ value: host, label }) => (
              <tr key={host}>
                <th scope="row">{label}</th>
                {COLUMNS.map(({ helped, won }) => (
                  <td key={`${helped} ${won}`}>
                    {results.filter((each) => each.host === host && each.helped === helped && each.won === won).length}
                  </td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
      <p class="card">
        <a href="#/daily">Daily puzzle</a> streak: <b>{counted(days, "day")}</b>
      </p>
      <p class="lead">
        The bundled words come from SCOWL. <a href="./licences.txt">Licences</a>
      </p>
    </div>
  );
}
