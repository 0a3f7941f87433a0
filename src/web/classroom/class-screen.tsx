import { useServices } from "../board/services.ts";
import "../lists/lists.css";
import { useEffect, useState } from "preact/hooks";
import { messageOf } from "../board/wording.ts";
import type { Lesson } from "../engine/own-list.ts";
import { unpackLesson } from "./class-link.ts";
import { NoRound, RoundPlay } from "./round-play.tsx";
import { classRoundName, saveVisit } from "./round-store.ts";

/** `#/class/VERSION/PAYLOAD`: a pupil's round. Only the link and their place in it are stored. */
export function ClassScreen({ rest }: { rest: string }) {
  const { games } = useServices();
  const [opened, setOpened] = useState<{ lesson?: Lesson; cause?: string }>({});
  useEffect(() => {
    let isCurrent = true;
    unpackLesson(rest).then(
      (lesson) => {
        saveVisit(games, classRoundName(lesson), { title: lesson.words.name, packedLesson: rest });
        if (isCurrent) setOpened({ lesson });
      },
      (error: unknown) => isCurrent && setOpened({ cause: `the link cannot be opened: ${messageOf(error)}` }),
    );
    return () => {
      isCurrent = false;
    };
  }, [games, rest]);

  const { lesson, cause } = opened;
  if (cause) return <NoRound cause={cause}>Ask your teacher for the link again.</NoRound>;
  const name = lesson && classRoundName(lesson);
  return lesson && name ? <RoundPlay key={name} name={name} lesson={lesson} /> : null;
}
