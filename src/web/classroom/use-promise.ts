import { useEffect, useState } from "preact/hooks";

/** The result of some work, which is done again whenever an input changes. Neither is set while it is awaited. */
export function usePromise<Value>(
  work: () => Promise<Value>,
  inputs: readonly unknown[],
): { value?: Value; error?: unknown } {
  const [result, setResult] = useState<{ value?: Value; error?: unknown }>({});
  useEffect(() => {
    let isCurrent = true;
    setResult({});
    work().then(
      (value) => isCurrent && setResult({ value }),
      (error: unknown) => isCurrent && setResult({ error }),
    );
    return () => {
      isCurrent = false;
    };
  }, inputs);
  return result;
}
