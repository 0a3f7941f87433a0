// The page's side of the class server, whose requests docs/formats.md lists.
import { t } from "../platform/text.ts";

const TIMEOUT_MS = 10_000;

export type ServerProblem =
  "unreachable" | "wrong-key" | "no-class" | "removed" | "too-many-codes" | "class-full" | "not-saved";

export class ServerError extends Error {
  readonly problem: ServerProblem;

  constructor(problem: ServerProblem) {
    super(problem);
    this.problem = problem;
  }
}

export interface ServerOverview {
  /** Where pupils may reach the server, the likeliest first. */
  readonly addresses: readonly string[];
  readonly classes: readonly { readonly code: string; readonly started: string }[];
}

type Send = (path: string, request: RequestInit) => Promise<Response>;

/** Every method rejects with a `ServerError`. A pupil needs no key. */
export class ClassApi {
  readonly #key: string | undefined;
  readonly #send: Send;

  constructor(key?: string, send: Send = (path, request) => fetch(path, request)) {
    this.#key = key;
    this.#send = send;
  }

  overview(): Promise<ServerOverview> {
    return this.#ask("GET", "", JSON.parse);
  }

  /** Gives the new class's code. */
  startClass(packedLesson: string): Promise<string> {
    return this.#ask("POST", "", (text) => JSON.parse(text).code, packedLesson);
  }

  packedLesson(code: string): Promise<string> {
    return this.#ask("GET", `/${code}`, String);
  }

  handIns(code: string): Promise<{ id: string; handIn: string }[]> {
    return this.#ask("GET", `/${code}/pupils`, JSON.parse);
  }

  async handIn(code: string, id: string, packedHandIn: string): Promise<void> {
    await this.#ask("PUT", `/${code}/pupils/${id}`, String, packedHandIn);
  }

  async removePupil(code: string, id: string): Promise<void> {
    await this.#ask("DELETE", `/${code}/pupils/${id}`, String);
  }

  async deleteClass(code: string): Promise<void> {
    await this.#ask("DELETE", `/${code}`, String);
  }

  async #ask<Answer>(method: string, path: string, read: (text: string) => Answer, body?: string): Promise<Answer> {
    const headers = this.#key ? { authorization: `Bearer ${this.#key}` } : {};
    const request = { method, headers, body: body ?? null, signal: AbortSignal.timeout(TIMEOUT_MS) };
    try {
      // The address is relative, because a proxy may serve the site under any path.
      const response = await this.#send(`api/classes${path}`, request);
      if (!response.ok) throw new ServerError(problemIn(response));
      return read(await response.text());
    } catch (error) {
      throw new ServerError(problemOf(error));
    }
  }
}

function problemIn({ status, headers }: Response): ServerProblem {
  if (status === 429) return headers.has("retry-after") ? "too-many-codes" : "class-full";
  const problems: Record<number, ServerProblem> = {
    401: "wrong-key",
    404: "no-class",
    410: "removed",
    507: "not-saved",
  };
  return problems[status] ?? "unreachable";
}

export function problemOf(error: unknown): ServerProblem {
  return error instanceof ServerError ? error.problem : "unreachable";
}

/** What a teacher is told. */
export function serverProblemText(problem: ServerProblem): string {
  if (problem === "wrong-key")
    return t("This browser does not have your key. Open the address that the terminal shows.");
  if (problem === "no-class") return t("This class has been deleted, or the game was started without its classes.");
  if (problem === "not-saved") return t("That could not be saved. The disk may be full: the terminal says more.");
  return t("The class server is not answering. If it has stopped, start it again: no result is lost.");
}
