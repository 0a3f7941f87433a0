import { t } from "../platform/text.ts";
import { sentence } from "./wording.ts";

/** Why something could not be done, as one or more whole sentences. */
export function errorText(error: unknown): string {
  if (error instanceof Error && error.name === "NotFetchedError") {
    return t("Part of the game could not be fetched. Check the connection, then reload the page.");
  }
  return sentence(error instanceof Error ? error.message : String(error));
}
