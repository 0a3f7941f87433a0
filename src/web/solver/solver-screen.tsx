import { useServices } from "../board/services.ts";
import { ListField } from "../lists/list-field.tsx";
import { rewriteAddress } from "../platform/address.ts";
import { Choices } from "../platform/choices.tsx";
import { useAnswer } from "../platform/use-answer.ts";
import { SolverGame } from "./solver-game.tsx";
import { readSolverState, type SolverState, STRATEGIES, solverAddress } from "./solver-state.ts";
import { SolverTables } from "./solver-tables.tsx";
import "./solver.css";

const VERBATIM = { autocomplete: "off", autocapitalize: "none", autocorrect: "off", spellcheck: false } as const;

/** One position, which can be reached by answering the solver's guesses, by typing, or by some of each. */
export function SolverScreen({ rest }: { rest: string }) {
  const state = readSolverState(rest, useServices().games.settings.value.list);
  const { list, pattern, missed, strategy } = state;
  const change = (changes: Partial<SolverState>) => rewriteAddress(solverAddress({ ...state, ...changes }));
  const pending = useAnswer(
    useServices().engine,
    pattern.trim() ? (service) => service.analysis.solve(list, { pattern, missed, strategy }) : undefined,
    [list, pattern, missed, strategy],
  );

  return (
    <div class="sheet solver">
      <div class="stack">
        <h1>Solver</h1>
        <p class="lead">
          Let me guess a word of yours. Or, if you are stuck in someone else’s game, type what you can see.
        </p>
        <div class="typed-position">
          <label class="field">
            Pattern, with _ for a blank
            <input
              {...VERBATIM}
              dir="auto"
              placeholder="_e__e_"
              value={pattern}
              onInput={(event) => change({ pattern: event.currentTarget.value, asked: "" })}
            />
          </label>
          <label class="field">
            Missed letters
            <input
              {...VERBATIM}
              dir="auto"
              placeholder={pattern ? "" : "aiou"}
              value={missed}
              onInput={(event) => change({ missed: event.currentTarget.value, asked: "" })}
            />
          </label>
        </div>
      </div>
      <div class="stack solver-game">
        <SolverGame state={state} pending={pending} onChange={change} />
      </div>
      <div class="stack">
        <ListField value={list} onChange={(chosen) => change({ list: chosen })} />
        <Choices
          legend="Strategy"
          choices={STRATEGIES}
          value={strategy}
          onChange={(chosen) => change({ strategy: chosen })}
        />
      </div>
      {pending.value && <SolverTables view={pending.value} />}
    </div>
  );
}
