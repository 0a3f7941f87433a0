import { useId } from "preact/hooks";

export interface Choice<Value> {
  readonly value: Value;
  readonly label: string;
  readonly note?: string;
}

interface ChoicesProps<Value> {
  readonly legend: string;
  readonly choices: readonly Choice<Value>[];
  readonly value: Value;
  readonly onChange: (value: Value) => void;
  readonly layout?: "row" | "ladder";
}

/** A group of radio buttons. */
export function Choices<Value>({ legend, choices, value, onChange, layout = "row" }: ChoicesProps<Value>) {
  const name = useId();
  return (
    <fieldset class={`choices ${layout}`}>
      <legend>{legend}</legend>
      {choices.map((choice) => (
        <label key={choice.label}>
          <input type="radio" name={name} checked={choice.value === value} onChange={() => onChange(choice.value)} />
          <b>{choice.label}</b> {choice.note && <small>{choice.note}</small>}
        </label>
      ))}
    </fieldset>
  );
}
