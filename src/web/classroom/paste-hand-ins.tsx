import { useState } from "preact/hooks";
import { useServices } from "../board/services.ts";
import { t } from "../platform/text.ts";
import { homeworkAddress, MY_CLASSES } from "./addresses.ts";
import { keepPasted } from "./homework-store.ts";

/** Takes any text with hand-ins in it, and goes to their table. Those of several lessons are listed instead. */
export function PasteHandIns() {
  const { storage, notices } = useServices();
  const [text, setText] = useState("");
  const [problem, setProblem] = useState("");
  const submit = async (event: Event) => {
    event.preventDefault();
    const { kept, damaged } = await keepPasted(storage, text);
    const damage = t(
      "{damaged, plural, one {# hand-in} other {# hand-ins}} could not be read: cut short, changed, or made by a newer version.",
      { damaged },
    );
    if (kept.length === 0) return setProblem(damaged > 0 ? damage : t("There is no hand-in in this text."));
    setText("");
    setProblem("");
    if (damaged > 0) notices.add({ text: damage });
    const [lesson = "", ...others] = new Set(kept.map((each) => each.lesson));
    location.hash = others.length === 0 ? homeworkAddress(lesson) : MY_CLASSES;
  };
  return (
    <form class="stack" onSubmit={submit}>
      <label class="field">
        {t("Hand-ins from your pupils")}
        <textarea
          rows={3}
          required
          spellcheck={false}
          placeholder={t("Paste as many as you like. Whole emails will do.")}
          value={text}
          onInput={(event) => setText(event.currentTarget.value)}
        />
      </label>
      <div class="actions">
        <button type="submit">{t("Add the hand-ins")}</button>
        <p class="problem" role="status">
          {problem}
        </p>
      </div>
    </form>
  );
}
