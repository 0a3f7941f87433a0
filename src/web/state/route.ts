import { useLayoutEffect, useState } from "preact/hooks";

/** The fragment after `#/`, split at its slashes. Routes live there so that any static host will do. */
export function useRoute(): string[] {
  const [hash, setHash] = useState(location.hash);
  useLayoutEffect(() => {
    const follow = () => setHash(location.hash);
    addEventListener("hashchange", follow);
    return () => removeEventListener("hashchange", follow);
  }, []);
  return hash.replace(/^#\/?/, "").split("/");
}

export function goToGame(): void {
  location.hash = "#/";
}
