import { useEffect, useState } from "preact/hooks";
import { useServices } from "../board/services.ts";
import { t } from "../platform/text.ts";
import { unpackLesson } from "./class-link.ts";
import { PupilRound } from "./pupil-round.tsx";
import { Pupils } from "./pupils.ts";
import { NoRound } from "./round-play.tsx";
import { classRoundName, lessonId, saveVisit } from "./round-store.ts";
import "../lists/lists.css";
import "./classroom.css";

/** `#/class/VERSION/PAYLOAD`: a pupil's round from a class link. It ends in a hand-in for the pupil to send. */
export function ClassScreen({ rest }: { rest: string }) {
  const { games } = useServices();
  const [opened, setOpened] = useState<{ pupils?: Pupils; error?: unknown }>({});
  useEffect(() => {
    let isCurrent = true;
    unpackLesson(rest).then(
      (lesson) => {
        const name = classRoundName(lessonId(lesson));
        saveVisit(games, name, { title: lesson.words.name, packedLesson: rest });
        if (isCurrent) setOpened({ pupils: new Pupils(games, name, lesson) });
      },
      (error: unknown) => isCurrent && setOpened({ error }),
    );
    return () => {
      isCurrent = false;
    };
  }, [games, rest]);

  const { pupils, error } = opened;
  if (error !== undefined)
    return (
      <NoRound title={t("This link cannot be opened")} error={error}>
        {t("Ask your teacher for the link again.")}
      </NoRound>
    );
  return pupils ? <PupilRound key={pupils} pupils={pupils} /> : null;
}
