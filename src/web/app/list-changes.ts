// What a change to a list means for its rounds, and for the game on the Play screen.
import type { Services } from "../board/services.ts";
import { forgetRounds, ownRoundName, redealRounds } from "../classroom/round-store.ts";
import type { OwnList } from "../engine/own-list.ts";
import { ownListsOf } from "../lists/own-lists.ts";
import { isRefusal } from "../platform/failure.ts";
import { t } from "../platform/text.ts";
import type { Play } from "../play/play.ts";

/** The rounds are dealt again before the list is stored, since the tap that ended an edit may be opening one. */
export async function followListChange(
  services: Services,
  play: Play,
  id: string,
  saving: Promise<boolean>,
): Promise<void> {
  redealRounds(services.games, id);
  if (await saving) await replaceUnplayableGame(services, play);
}

/** Deletes a list with its rounds, and offers to bring both back. False if another tab had changed the list. */
export async function deleteList(services: Services, play: Play, list: OwnList): Promise<boolean> {
  const restoreList = await ownListsOf(services).delete(list);
  if (!restoreList) return false;
  const restoreRounds = forgetRounds(services.games, ownRoundName(list.id));
  const undo = () => {
    restoreRounds();
    void restoreList();
  };
  services.notices.add({
    text: t("“{name}” was deleted.", { name: list.name }),
    action: { label: t("Undo"), run: undo },
  });
  void replaceUnplayableGame(services, play);
  return true;
}

/** A game on a large list does not carry its words, so it cannot go on once they have changed. */
async function replaceUnplayableGame({ games, engine }: Services, play: Play): Promise<void> {
  const record = games.game()?.record;
  if (!record || record.pool) return;
  await engine.ask((service) => service.show(record)).catch((error: unknown) => isRefusal(error) && play.newGame());
}
