import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { t } from "../platform/text.ts";
import { Title } from "../platform/title.tsx";
import type { OpenList } from "./open-list.ts";

const LONGEST_NAME = 80;

export function ListName({ name, open }: { name: string; open: OpenList }) {
  const [isRenaming, setIsRenaming] = useState(false);
  const input = useRef<HTMLInputElement>(null);
  useLayoutEffect(() => {
    input.current?.focus();
    input.current?.select();
  }, [isRenaming]);

  if (!isRenaming) {
    return (
      <div class="list-name">
        <Title>{name}</Title>
        <button type="button" class="quiet" onClick={() => setIsRenaming(true)}>
          {t("Rename")}
        </button>
      </div>
    );
  }
  const keep = () => {
    const typed = input.current?.value.trim();
    if (typed && typed !== name) open.change({ name: typed });
  };
  return (
    <form
      class="list-name"
      onSubmit={(event) => {
        event.preventDefault();
        keep();
        setIsRenaming(false);
      }}
    >
      <h1 class="visually-hidden">{name}</h1>
      <input
        ref={input}
        aria-label={t("Name")}
        dir="auto"
        maxLength={LONGEST_NAME}
        defaultValue={name}
        onInput={({ currentTarget: { value: typed } }) =>
          open.changeDraft({ edit: typed.trim() === name ? undefined : { part: "name", index: 0, was: name, typed } })
        }
        onChange={keep}
      />
      <button type="submit">{t("Done")}</button>
    </form>
  );
}
