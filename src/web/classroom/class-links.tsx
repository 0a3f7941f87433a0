import { useServices } from "../board/services.ts";
import { classAddress } from "../lists/addresses.ts";
import { forgetRounds, readRound, visits } from "./round-store.ts";

/** The class links that were opened on this device. Their words stay hidden here too. */
export function ClassLinks() {
  const { games, notices } = useServices();
  const opened = visits(games).sort((a, b) => a.title.localeCompare(b.title, "en", { numeric: true }));
  if (opened.length === 0) return null;
  const forget = (name: string, title: string) => {
    notices.add({ text: `“${title}” was forgotten.`, action: { label: "Undo", run: forgetRounds(games, name) } });
  };
  return (
    <section class="card stack" aria-labelledby="class-links">
      <h2 id="class-links">From class links</h2>
      <ol class="my-lists">
        {opened.map(({ name, title, packedLesson }) => (
          <li key={name}>
            <div>
              <span dir="auto">{title}</span>
              <small>{readRound(games, name)?.results.length ?? 0} played</small>
            </div>
            <a class="button" href={classAddress(packedLesson)}>
              Go on <span class="visually-hidden">with {title}</span>
            </a>
            <button type="button" onClick={() => forget(name, title)}>
              Forget <span class="visually-hidden">{title}</span>
            </button>
          </li>
        ))}
      </ol>
    </section>
  );
}
