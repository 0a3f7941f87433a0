import { useState } from "preact/hooks";
import { errorText } from "../board/error-text.ts";
import { useServices } from "../board/services.ts";
import { themeNames } from "../board/theme-names.ts";
import { t } from "../platform/text.ts";
import { listAddress } from "./addresses.ts";
import { useOwnLists } from "./own-lists.ts";

/** Makes a list of the user's own from a theme, as if its words had been pasted, and opens it. */
export function CopyTheme() {
  const { listWorker, notices } = useServices();
  const lists = useOwnLists();
  const themes = Object.entries(themeNames());
  const [chosen, setChosen] = useState(0);
  const [isCopying, setCopying] = useState(false);
  const copy = async () => {
    const [theme, name] = themes[chosen]!;
    const options = { name, phrases: true };
    const source = await listWorker.ask(async (service) => {
      const file = new Blob([(await service.lists.words(`themes:${theme}`)).join("\n")]);
      return { file, options, inspection: await service.readFile(file, options) };
    });
    location.hash = listAddress(await lists.add(name, source));
  };
  const submit = (event: Event) => {
    event.preventDefault();
    setCopying(true);
    copy()
      .catch((error: unknown) => notices.add({ text: errorText(error) }))
      .finally(() => setCopying(false));
  };
  return (
    <form class="copy-theme" onSubmit={submit}>
      <label class="field">
        {t("Or start from a theme")}
        <select value={chosen} onChange={(event) => setChosen(event.currentTarget.selectedIndex)}>
          {themes.map(([theme, name], index) => (
            <option key={theme} value={index}>
              {name}
            </option>
          ))}
        </select>
      </label>
      <button type="submit" disabled={isCopying}>
        {t("Copy to My lists")}
      </button>
    </form>
  );
}
