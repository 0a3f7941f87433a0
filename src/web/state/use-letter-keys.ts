import { useLayoutEffect } from "preact/hooks";
import { isWord, splitLetters } from "../../words/letters.ts";

/** Hears the real keyboard, but not shortcuts, held keys, or typing in a field or a dialog. */
export function useLetterKeys(onLetter: (letter: string) => void): void {
  useLayoutEffect(() => {
    const listen = (event: KeyboardEvent) => {
      const { key = "", target } = event;
      const isElsewhere = target instanceof Element && target.closest("input, textarea, select, dialog") !== null;
      if (isElsewhere || event.repeat || event.isComposing || isShortcut(event)) return;
      if (!isWord(key) || splitLetters(key).length !== 1) return;
      event.preventDefault();
      onLetter(key);
    };
    addEventListener("keydown", listen);
    return () => removeEventListener("keydown", listen);
  }, [onLetter]);
}

/** AltGr shows up as Ctrl and Alt, and is how many keyboards reach their own letters. */
function isShortcut(event: KeyboardEvent): boolean {
  return (event.ctrlKey || event.metaKey || event.altKey) && !event.getModifierState("AltGraph");
}
