import { errorText } from "../board/error-text.ts";
import { useServices } from "../board/services.ts";
import { download } from "../platform/download.ts";
import { pageWithLesson } from "../platform/one-file.ts";
import { t } from "../platform/text.ts";

/** Saves the whole game as one file that opens into the lesson. */
export function SavePageButton({ title, packedLesson }: { title: string; packedLesson: string }) {
  const { notices } = useServices();
  const save = () =>
    pageWithLesson(title, packedLesson).then(
      (page) => download(`${title}.html`, "text/html", page),
      (error: unknown) => notices.add({ text: errorText(error) }),
    );
  return (
    <button type="button" onClick={save}>
      {t("Save as a page")}
    </button>
  );
}
