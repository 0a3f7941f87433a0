import { useState } from "preact/hooks";
import { countedMisses } from "../../basics/text.ts";
import { rowNamed } from "../../players/hosts.ts";
import { drawingChoices, hostChoices } from "../board/choices.ts";
import { MissesField } from "../board/misses-field.tsx";
import type { LessonRules, OwnList } from "../engine/own-list.ts";
import { Choices } from "../platform/choices.tsx";
import { useModal } from "../platform/use-modal.ts";
import type { OpenList } from "./open-list.ts";

interface RulesProps {
  readonly list: OwnList;
  readonly open: OpenList;
}

export function RulesButton({ list, open }: RulesProps) {
  const [isOpen, setIsOpen] = useState(false);
  return (
    <>
      <button type="button" class="settings-button" onClick={() => setIsOpen(true)}>
        <b>Rules</b>{" "}
        <span>
          {list.rules.host} host, {countedMisses(list.rules.misses)}
        </span>
      </button>
      {isOpen && <RulesDialog list={list} open={open} onClose={() => setIsOpen(false)} />}
    </>
  );
}

/** The rules stay with the list, and go into its class link. Each choice is kept as it is made. */
function RulesDialog({ list, open, onClose }: RulesProps & { onClose: () => void }) {
  const { rules, showsClues } = list;
  const change = (changes: Partial<LessonRules>) => open.change({ rules: { ...rules, ...changes } });
  const dialog = useModal();
  return (
    <dialog ref={dialog} onClose={onClose} aria-labelledby="rules-title">
      <form method="dialog">
        <h2 id="rules-title">Rules of the round</h2>
        <Choices
          legend="Host"
          layout="ladder"
          choices={hostChoices()}
          value={rules.host}
          onChange={(host) => change({ host })}
        />
        <div class="fields rules-fields">
          <MissesField value={rules.misses} onChange={(misses) => change({ misses })} />
          <Choices
            legend="Drawing"
            choices={drawingChoices()}
            value={rules.drawing}
            onChange={(drawing) => change({ drawing })}
          />
        </div>
        <label class="check">
          <input
            type="checkbox"
            checked={showsClues}
            onChange={(event) => open.change({ showsClues: event.currentTarget.checked })}
          />
          Show clues and groups
        </label>
        <small>
          {rowNamed(rules.host).fixesWord
            ? "This host picks its word at the start, so a clue is shown from the start: ordinary classroom hangman."
            : "This host has no word in mind, so a clue is shown once it is true. For clues from the start, choose Honest."}{" "}
          A word that has been begun keeps its rules.
        </small>
        <div class="actions">
          <button type="submit" class="primary">
            Done
          </button>
        </div>
      </form>
    </dialog>
  );
}
