import { useEffect, useState } from "preact/hooks";
import { useServices } from "../board/services.ts";
import type { Lesson } from "../engine/own-list.ts";
import { t } from "../platform/text.ts";
import { unpackLesson } from "./class-link.ts";
import { NoRound, RoundPlay } from "./round-play.tsx";
import { classRoundName, saveVisit } from "./round-store.ts";
import "../lists/lists.css";

/** `#/class/VERSION/PAYLOAD`: a pupil's round. Only the link and their place in it are stored. */
export function ClassScreen({ rest }: { rest: string }) {
  const { games } = useServices();
  const [opened, setOpened] = useState<{ lesson?: Lesson; error?: unknown }>({});
  useEffect(() => {
    let isCurrent = true;
    unpackLesson(rest).then(
      (lesson) => {
        saveVisit(games, classRoundName(lesson), { title: lesson.words.name, packedLesson: rest });
        if (isCurrent) setOpened({ lesson });
      },
      (error: unknown) => isCurrent && setOpened({ error }),
    );
    return () => {
      isCurrent = false;
    };
  }, [games, rest]);

  const { lesson, error } = opened;
  if (error !== undefined)
    return (
      <NoRound title={t("This link cannot be opened")} error={error}>
        {t("Ask your teacher for the link again.")}
      </NoRound>
    );
  const name = lesson && classRoundName(lesson);
  return lesson && name ? <RoundPlay key={name} name={name} lesson={lesson} /> : null;
}
