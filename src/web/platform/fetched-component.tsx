import type { ComponentType } from "preact";
import { useEffect, useState } from "preact/hooks";

/** Stands for a component that is fetched when it is first shown. `Failed` is shown if it cannot be fetched. */
export function fetchedComponent<Props extends object>(
  load: () => Promise<ComponentType<Props>>,
  Failed: ComponentType = () => null,
): ComponentType<Props> {
  let Loaded: ComponentType<Props> | undefined;
  return (props) => {
    const [status, setStatus] = useState<"waiting" | "loaded" | "failed">("waiting");
    useEffect(() => {
      if (Loaded) return;
      load().then(
        (component) => {
          Loaded = component;
          setStatus("loaded");
        },
        () => setStatus("failed"),
      );
    }, []);
    if (Loaded) return <Loaded {...props} />;
    return status === "failed" ? <Failed /> : null;
  };
}
