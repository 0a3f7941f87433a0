import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { t } from "../platform/text.ts";
import { Title } from "../platform/title.tsx";
import { LONGEST_NAME } from "./hand-in.ts";
import { tidyName } from "./pupils.ts";

interface NameFormProps {
  readonly lessonTitle: string;
  readonly name?: string;
  readonly action: string;
  readonly onName: (name: string) => void;
  readonly children?: ComponentChildren;
}

export function NameForm({ lessonTitle, name = "", action, onName, children }: NameFormProps) {
  const [typed, setTyped] = useState(name);
  const submit = (event: Event) => {
    event.preventDefault();
    setTyped(tidyName(typed));
    if (tidyName(typed)) onName(typed);
  };
  return (
    <form class="sheet narrow pupil-form" onSubmit={submit}>
      <div>
        <p class="lead" dir="auto">
          {lessonTitle}
        </p>
        <Title>{t("What is your name?")}</Title>
      </div>
      <label class="field">
        {t("Your name")}
        <input
          required
          dir="auto"
          maxLength={LONGEST_NAME}
          value={typed}
          onInput={(event) => setTyped(event.currentTarget.value)}
          autocomplete="off"
          autocapitalize="words"
          spellcheck={false}
          enterkeyhint="go"
        />
      </label>
      <button type="submit" class="primary">
        {action}
      </button>
      {children}
    </form>
  );
}
