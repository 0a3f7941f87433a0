import { useEffect } from "preact/hooks";
import { useApp } from "../play/play.ts";
import { sentence } from "../board/wording.ts";

/** Says why, and leaves the player at their game, which stays as it was even if it is over. */
export function BrokenLink({ cause }: { cause: string }) {
  const { notices } = useApp();
  useEffect(() => {
    notices.add({ text: sentence(`that link is broken: ${cause}`) });
    location.replace("#/");
  }, [notices, cause]);
  return null;
}
