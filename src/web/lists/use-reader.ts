import { useEffect, useRef, useState } from "preact/hooks";
import type { ReadOptions } from "../../reading/notice.ts";
import { useServices } from "../board/services.ts";
import { messageOf, sentence } from "../board/wording.ts";
import type { Source } from "./own-lists.ts";

export interface Reader {
  /** The name of what is being read. */
  readonly reading?: string;
  readonly problem?: string;
  /** Takes the place of any reading under way, whose result is never used. */
  read(name: string, file: Blob, options: ReadOptions, use: (source: Source) => void | Promise<void>): Promise<void>;
  cancel(): void;
}

export function useReader(): Reader {
  const { listWorker } = useServices();
  const [state, setState] = useState<Pick<Reader, "reading" | "problem">>({});
  const abort = useRef<AbortController | undefined>(undefined);
  useEffect(() => () => abort.current?.abort(), []);
  return {
    ...state,
    async read(name, file, options, use) {
      abort.current?.abort();
      abort.current = new AbortController();
      const { signal } = abort.current;
      setState({ reading: name });
      try {
        await use({
          file,
          options,
          inspection: await listWorker.ask((service) => service.listJobs.read(file, options), { signal }),
        });
        if (!signal.aborted) setState({});
      } catch (error) {
        if (!signal.aborted) setState({ problem: sentence(`“${name}” could not be read: ${causeOf(error)}`) });
      }
    },
    cancel() {
      abort.current?.abort();
      setState({});
    },
  };
}

function causeOf(error: unknown): string {
  const isUnopened = error instanceof Error && ["NotFoundError", "NotReadableError"].includes(error.name);
  return isUnopened ? "it is a folder, or has been moved or changed since it was chosen" : messageOf(error);
}
