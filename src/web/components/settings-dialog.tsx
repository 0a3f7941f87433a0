import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { counted, countedMisses } from "../../basics/text.ts";
import { MAX_MISSES } from "../../game/game.ts";
import { FIXED_MISSES } from "../../players/difficulty.ts";
import { nearestLength } from "../../words/word-list.ts";
import { HOST_CHOICES } from "../host-choices.ts";
import { useApp } from "../state/app.ts";
import { useAnswer } from "../state/use-answer.ts";
import type { Settings } from "../storage/formats.ts";
import { type Choice, Choices } from "./choices.tsx";
import { ListField } from "./list-field.tsx";

const DIFFICULTY_CHOICES: readonly Choice<Settings["difficulty"]>[] = [
  { value: "easy", label: "Easy", note: countedMisses(FIXED_MISSES.easy) },
  { value: "hard", label: "Hard", note: countedMisses(FIXED_MISSES.hard) },
  { value: "fair", label: "Fair", note: "just enough" },
];
export const DRAWING_CHOICES: readonly Choice<Settings["drawing"]>[] = [
  { value: "gallows", label: "Gallows" },
  { value: "snowman", label: "Snowman" },
];
const THEME_CHOICES: readonly Choice<Settings["theme"]>[] = [
  { value: "auto", label: "Auto" },
  { value: "light", label: "Light" },
  { value: "dark", label: "Dark" },
];
const USUAL_NUMBER = 10;

/** The look changes at once. The rules change with the next game, so closing the dialog costs nothing. */
export function SettingsDialog({ onClose }: { onClose: () => void }) {
  const app = useApp();
  const { drawing, theme } = app.settings.value;
  const [rules, setRules] = useState(app.settings.value);
  const change = (changes: Partial<Settings>) => setRules({ ...rules, ...changes });
  const { difficulty, host, list } = rules;
  const lengths = useAnswer((service) => service.lists.lengths(list), [list]).value;
  const length =
    lengths && rules.length !== "any"
      ? nearestLength(
          rules.length,
          lengths.map((each) => each.length),
        )
      : rules.length;
  const isNumber = typeof difficulty === "number";

  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => dialog.current?.showModal(), []);
  const start = () => {
    app.change({ length, difficulty, host, list });
    app.newGame();
  };

  return (
    <dialog ref={dialog} onClose={onClose} aria-labelledby="settings-title">
      <form method="dialog" onSubmit={start}>
        <h2 id="settings-title">Settings</h2>
        <Choices
          legend="Host"
          layout="cards"
          choices={HOST_CHOICES}
          value={host}
          onChange={(value) => change({ host: value })}
        />
        <Choices
          legend="Difficulty"
          choices={[
            ...DIFFICULTY_CHOICES,
            { value: isNumber ? difficulty : USUAL_NUMBER, label: "Number", note: "your own" },
          ]}
          value={difficulty}
          onChange={(value) => change({ difficulty: value })}
        />
        <div class="fields">
          <ListField value={list} onChange={(value) => change({ list: value })} />
          <label class="field">
            Length
            <select value={length} onChange={(event) => change({ length: Number(event.currentTarget.value) || "any" })}>
              <option value="any">Any</option>
              {lengths?.map((each) => (
                <option key={each.length} value={each.length}>
                  {each.length} ({counted(each.words, "word")})
                </option>
              ))}
            </select>
          </label>
          {isNumber && (
            <label class="field">
              Misses allowed
              <input
                type="number"
                required
                min={1}
                max={MAX_MISSES}
                defaultValue={difficulty}
                onInput={({ currentTarget }) =>
                  currentTarget.validity.valid && change({ difficulty: currentTarget.valueAsNumber })
                }
              />
            </label>
          )}
        </div>
        <div class="fields wide">
          <Choices
            legend="Drawing"
            choices={DRAWING_CHOICES}
            value={drawing}
            onChange={(value) => app.change({ drawing: value })}
          />
          <Choices
            legend="Theme"
            choices={THEME_CHOICES}
            value={theme}
            onChange={(value) => app.change({ theme: value })}
          />
        </div>
        <div class="actions">
          <button type="button" onClick={() => dialog.current?.close()}>
            Close
          </button>
          <button type="submit" class="primary">
            Start a new game
          </button>
        </div>
      </form>
    </dialog>
  );
}
