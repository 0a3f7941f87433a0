import { useEffect, useRef } from "preact/hooks";
import { DailyScreen } from "./screens/daily.tsx";
import { PlayScreen } from "./screens/play.tsx";
import { BrokenLink, ReviewScreen } from "./screens/review.tsx";
import { ScoresScreen } from "./screens/scores.tsx";
import { SolverScreen } from "./screens/solver.tsx";
import { WordsScreen } from "./screens/words.tsx";
import { useApp } from "./state/app.ts";
import { useRoute } from "./state/route.ts";

const TABS = [
  { path: "", label: "Play", Screen: PlayScreen },
  { path: "daily", label: "Daily", Screen: DailyScreen },
  { path: "solver", label: "Solver", Screen: SolverScreen },
  { path: "words", label: "Words", Screen: WordsScreen },
  { path: "scores", label: "Scores", Screen: ScoresScreen },
];

export function Page() {
  const [path, payload = ""] = useRoute();
  const tab = TABS.find((each) => each.path === path);
  const main = useRef<HTMLElement>(null);
  const shownPath = useRef(path);

  useEffect(() => {
    document.title = path === "" ? "Evil Hangman" : `${tab?.label ?? "Review"} · Evil Hangman`;
    if (shownPath.current === path) return;
    shownPath.current = path;
    // As a new page would: start from the top, for the eye and for a screen reader.
    if (!main.current?.contains(document.activeElement)) main.current?.focus({ preventScroll: true });
    scrollTo(0, 0);
  }, [path, tab]);

  return (
    <>
      <header class="masthead">
        <a class="wordmark" href="#/">
          <img src="./icon.svg" alt="" width="30" height="30" />
          <span>Evil Hangman</span>
        </a>
        <nav aria-label="Screens">
          {TABS.map((each) => (
            <a key={each.path} href={`#/${each.path}`} aria-current={each === tab ? "page" : undefined}>
              {each.label}
            </a>
          ))}
        </nav>
      </header>
      <main ref={main} tabIndex={-1}>
        <NoticeList />
        {tab ? (
          <tab.Screen />
        ) : path === "game" ? (
          <ReviewScreen key={payload} payload={payload} />
        ) : (
          <BrokenLink cause="it leads nowhere" />
        )}
      </main>
    </>
  );
}

function NoticeList() {
  const { notices } = useApp();
  return (
    <div class="notices" role="alert">
      {notices.shown.value.map((notice) => (
        <div class="notice" key={notice.text}>
          <p>{notice.text}</p>
          {notice.action && (
            <button
              type="button"
              onClick={() => {
                notices.dismiss(notice);
                notice.action?.run();
              }}
            >
              {notice.action.label}
            </button>
          )}
          <button type="button" onClick={() => notices.dismiss(notice)}>
            OK
          </button>
        </div>
      ))}
    </div>
  );
}
