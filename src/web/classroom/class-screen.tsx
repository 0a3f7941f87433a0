import { useServices } from "../board/services.ts";
import { t } from "../platform/text.ts";
import { unpackLesson } from "./class-link.ts";
import { PupilRound } from "./pupil-round.tsx";
import { Pupils } from "./pupils.ts";
import { NoRound } from "./round-play.tsx";
import { classRoundName, lessonId, saveVisit } from "./round-store.ts";
import { usePromise } from "./use-promise.ts";
import "../lists/lists.css";
import "./classroom.css";

/** `#/class/VERSION/PAYLOAD`: a pupil's round from a class link. It ends in a hand-in for the pupil to send. */
export function ClassScreen({ rest }: { rest: string }) {
  const { games } = useServices();
  const { value: pupils, error } = usePromise(async () => {
    const lesson = await unpackLesson(rest);
    const name = classRoundName(lessonId(lesson));
    saveVisit(games, name, { title: lesson.words.name, packedLesson: rest });
    return new Pupils(games, name, lesson);
  }, [games, rest]);
  if (error !== undefined)
    return (
      <NoRound title={t("This link cannot be opened")} error={error}>
        {t("Ask your teacher for the link again.")}
      </NoRound>
    );
  return pupils ? <PupilRound key={pupils} pupils={pupils} /> : null;
}
