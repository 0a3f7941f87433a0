import { useLayoutEffect, useState } from "preact/hooks";

/** The fragment after `#/`, cut at its first slash. Routes live there so that any static host will do. */
export function useAddress(): { path: string; rest: string } {
  const [hash, setHash] = useState(location.hash);
  useLayoutEffect(() => {
    const follow = () => setHash(location.hash);
    addEventListener("hashchange", follow);
    return () => removeEventListener("hashchange", follow);
  }, []);
  const [path = "", ...steps] = hash.replace(/^#\/?/, "").split("/");
  return { path, rest: steps.join("/") };
}

export function goToGame(): void {
  location.hash = "#/";
}
