import { useState } from "preact/hooks";
import { counted, countedMisses } from "../../basics/text.ts";
import { FIXED_MISSES } from "../../players/difficulty.ts";
import { MOST_FOR_A_ROUND } from "../../sitting/round.ts";
import { nearestLength } from "../../words/word-list.ts";
import { drawingChoices, hostChoices } from "../board/choices.ts";
import type { Settings } from "../board/formats.ts";
import { MissesField } from "../board/misses-field.tsx";
import { useServices } from "../board/services.ts";
import { messageOf, sentence } from "../board/wording.ts";
import { roundAddress } from "../lists/addresses.ts";
import { ListField, useSummaries } from "../lists/list-field.tsx";
import { type Choice, Choices } from "../platform/choices.tsx";
import { useAnswer } from "../platform/use-answer.ts";
import { useModal } from "../platform/use-modal.ts";
import { usePlay } from "./play.ts";

const DIFFICULTY_CHOICES: readonly Choice<Settings["difficulty"]>[] = [
  { value: "easy", label: "Easy", note: countedMisses(FIXED_MISSES.easy) },
  { value: "hard", label: "Hard", note: countedMisses(FIXED_MISSES.hard) },
  { value: "fair", label: "Fair", note: "just enough" },
];
const KEYS_CHOICES: readonly Choice<Settings["keys"]>[] = [
  { value: "alphabet", label: "ABC" },
  { value: "qwerty", label: "QWERTY" },
];
const THEME_CHOICES: readonly Choice<Settings["theme"]>[] = [
  { value: "auto", label: "Auto" },
  { value: "light", label: "Light" },
  { value: "dark", label: "Dark" },
];
const USUAL_NUMBER = 10;

const rulesOf = ({ host, difficulty, list, length }: Settings) => JSON.stringify([host, difficulty, list, length]);

/** Every choice is kept as it is made, so closing the dialog loses nothing. */
export function SettingsDialog({ onClose }: { onClose: () => void }) {
  const services = useServices();
  const play = usePlay();
  const settings = services.games.settings.value;
  const { difficulty } = settings;
  const isNumber = typeof difficulty === "number";
  const suitsARound = useSummaries()?.some(({ id, size }) => id === settings.list && size <= MOST_FOR_A_ROUND);
  const choice = <Key extends keyof Settings>(key: Key) => ({
    value: settings[key],
    onChange: (value: Settings[Key]) => services.games.changeSettings({ [key]: value }),
  });

  const dialog = useModal();
  const [rulesBefore] = useState(rulesOf(settings));
  const closed = () => {
    if (!dialog.current?.returnValue && rulesOf(settings) !== rulesBefore) play.applyRules();
    onClose();
  };

  return (
    <dialog ref={dialog} onClose={closed} aria-labelledby="settings-title">
      <form method="dialog" onSubmit={() => play.newGame()}>
        <h2 id="settings-title">Settings</h2>
        <Choices legend="Host, from kind to cruel" layout="ladder" choices={hostChoices()} {...choice("host")} />
        <Choices
          legend="Difficulty"
          choices={[
            ...DIFFICULTY_CHOICES,
            { value: isNumber ? difficulty : USUAL_NUMBER, label: "Number", note: "your own" },
          ]}
          {...choice("difficulty")}
        />
        <div class="fields">
          <ListField {...choice("list")} />
          <LengthField list={settings.list} {...choice("length")} />
          {isNumber && (
            <MissesField
              value={difficulty}
              onChange={(misses) => services.games.changeSettings({ difficulty: misses })}
            />
          )}
        </div>
        <div class="looks">
          <Choices legend="Drawing" choices={drawingChoices()} {...choice("drawing")} />
          <Choices legend="Keys" choices={KEYS_CHOICES} {...choice("keys")} />
          <Choices legend="Theme" choices={THEME_CHOICES} {...choice("theme")} />
        </div>
        <div class="actions">
          <button type="button" onClick={() => dialog.current?.close()}>
            Close
          </button>
          <button type="submit" class={suitsARound ? undefined : "primary"} value="start">
            Start a new game
          </button>
          {suitsARound && (
            <button type="button" class="primary" onClick={() => location.assign(roundAddress(settings.list))}>
              Play a round, by the list’s rules
            </button>
          )}
        </div>
      </form>
    </dialog>
  );
}

interface LengthFieldProps {
  readonly list: Settings["list"];
  readonly value: Settings["length"];
  readonly onChange: (length: Settings["length"]) => void;
}

function LengthField({ list, value, onChange }: LengthFieldProps) {
  const {
    value: lengths,
    error,
    retry,
  } = useAnswer(useServices().engine, (service) => service.lists.lengths(list), [list]);
  if (error !== undefined) {
    return (
      <p class="problem" role="alert">
        {sentence(messageOf(error))}{" "}
        <button type="button" class="quiet" onClick={retry}>
          Try again
        </button>
      </p>
    );
  }
  const offered = lengths?.map(({ length }) => length);
  return (
    <label class="field">
      Length
      <select
        value={offered && value !== "any" ? nearestLength(value, offered) : value}
        onChange={(event) => onChange(Number(event.currentTarget.value) || "any")}
      >
        <option value="any">Any</option>
        {lengths?.map(({ length, words }) => (
          <option key={length} value={length}>
            {length} ({counted(words, "word")})
          </option>
        ))}
      </select>
    </label>
  );
}
