import { useEffect } from "preact/hooks";
import { useServices } from "./services.ts";
import { sentence } from "./wording.ts";

/** Says why, and leaves the player at their game, which stays as it was even if it is over. */
export function BrokenLink({ cause }: { cause: string }) {
  const { notices } = useServices();
  useEffect(() => {
    notices.add({ text: sentence(`that link is broken: ${cause}`) });
    location.replace("#/");
  }, [notices, cause]);
  return null;
}
