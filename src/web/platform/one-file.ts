// The game is also built as one file, which works from a disk (scripts/one-file.ts). A copy of that file with a lesson
// in its head opens into the lesson.
import { NotFetchedError } from "./failure.ts";

export const IS_ONE_FILE = import.meta.env.MODE === "one-file";
const LESSON = 'meta[name="evil-hangman-lesson"]';

/** The address of a file that the page's head links to. In the one file, the address holds the data itself. */
export function linkedFile(relation: "icon" | "license"): string {
  return document.querySelector<HTMLLinkElement>(`link[rel="${relation}"]`)!.href;
}

/** To be called before the page is drawn. An address that names a screen is left as it is. */
export function openLessonOfPage(): void {
  const packedLesson = document.querySelector<HTMLMetaElement>(LESSON)?.content;
  if (packedLesson && !location.hash) location.replace(`#/class/${packedLesson}`);
}

/** The text of the one file, with this lesson in place of any that it had. */
export async function pageWithLesson(title: string, packedLesson: string): Promise<string> {
  // A file may not fetch itself, but all of it is in its own head.
  const { head } = IS_ONE_FILE ? document : await fetchedOneFile();
  const page = document.implementation.createHTMLDocument();
  page.documentElement.lang = "en";
  // Only the build's own elements are taken, since a learning platform or an extension may have added others.
  page.head.append(...[...head.querySelectorAll("[data-one-file]")].map((element) => element.cloneNode(true)));
  page.querySelector<HTMLMetaElement>(LESSON)!.content = packedLesson;
  page.title = title;
  return new XMLSerializer().serializeToString(page.doctype!) + page.documentElement.outerHTML;
}

async function fetchedOneFile(): Promise<Document> {
  const response = await fetch("./evil-hangman.html").catch(() => undefined);
  if (!response?.ok) throw new NotFetchedError();
  return new DOMParser().parseFromString(await response.text(), "text/html");
}
