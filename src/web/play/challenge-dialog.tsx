import { useState } from "preact/hooks";
import type { GameRecord } from "../../game/record.ts";
import { MAX_WORD_LENGTH } from "../../words/letters.ts";
import { errorText } from "../board/error-text.ts";
import { type EngineRequest, useServices } from "../board/services.ts";
import { gameAddress, rememberChallenge } from "../board/share-link.ts";
import { fullAddress, opensOnOtherDevices } from "../platform/address.ts";
import { isRefusal } from "../platform/failure.ts";
import { randomId } from "../platform/random-id.ts";
import { ShareButton } from "../platform/share-button.tsx";
import { t } from "../platform/text.ts";
import { useAnswer } from "../platform/use-answer.ts";
import { useModal } from "../platform/use-modal.ts";
import { usePlay } from "./play.ts";

const LONGEST_CLUE = 200;

/** Sends a game link: of the game that has just ended, or of a word that is typed here. */
export function ChallengeDialog({ onClose }: { onClose: () => void }) {
  const dialog = useModal();
  const saved = usePlay().game.saved.value;
  return (
    <dialog ref={dialog} onClose={onClose} aria-labelledby="challenge-title">
      <form class="challenge" onSubmit={(event) => event.preventDefault()}>
        <h2 id="challenge-title">{t("Challenge a friend")}</h2>
        {saved && saved.status !== "playing" && (
          <GamePlayed record={saved.record} isWon={saved.status === "won"} isReply={saved.isFromFriend ?? false} />
        )}
        <OwnWord />
        {!opensOnOtherDevices() && <p class="notice">{t("This page’s links open on this computer only.")}</p>}
        <div class="actions">
          <button type="button" onClick={() => dialog.current?.close()}>
            {t("Close")}
          </button>
        </div>
      </form>
    </dialog>
  );
}

function GamePlayed({ record, isWon, isReply }: { record: GameRecord; isWon: boolean; isReply: boolean }) {
  const { value: link } = useLink(async () => record, [record]);
  const reply = isWon ? t("I won your game of hangman.") : t("Your game of hangman beat me.");
  const dare = isWon ? t("I won this game of hangman. Can you?") : t("This game of hangman beat me. Can you win it?");
  return (
    <section>
      <h3>{isReply ? t("Your result") : t("The game you just played")}</h3>
      <p>{isReply ? t("Your friend will see how you did.") : t("Your friend gets the same words, host and misses.")}</p>
      <LinkButton link={link} text={isReply ? reply : dare} label={isReply ? t("Send it back") : t("Send this game")} />
    </section>
  );
}

function OwnWord() {
  const [word, setWord] = useState("");
  const [clue, setClue] = useState("");
  // The link is made as the word is typed, because a share sheet opens only straight after a tap.
  const request: EngineRequest<GameRecord> = (service) => service.challenge({ word, clue }, randomId());
  const { value, error, isWaiting } = useLink(word.trim() ? request : undefined, [word, clue]);
  const unplayable = t("Type up to {most} letters. Spaces, digits and punctuation may stand between them.", {
    most: MAX_WORD_LENGTH,
  });
  return (
    <section>
      <h3>{t("A word of your own")}</h3>
      <label class="field">
        {t("Word or phrase")}
        <input
          dir="auto"
          autocomplete="off"
          autocapitalize="none"
          value={word}
          onInput={(event) => setWord(event.currentTarget.value)}
        />
      </label>
      <label class="field">
        {t("Clue, if you like")}
        <input
          dir="auto"
          autocomplete="off"
          maxLength={LONGEST_CLUE}
          value={clue}
          onInput={(event) => setClue(event.currentTarget.value)}
        />
      </label>
      {error !== undefined && (
        <p class="problem" role="alert">
          {isRefusal(error) ? unplayable : errorText(error)}
        </p>
      )}
      <LinkButton link={isWaiting ? undefined : value} text={t("Can you guess my word?")} label={t("Send my word")} />
    </section>
  );
}

interface Link {
  readonly record: GameRecord;
  readonly url: string;
}

function useLink(request: EngineRequest<GameRecord> | undefined, inputs: readonly unknown[]) {
  const withUrl = async (record: GameRecord): Promise<Link> => ({
    record,
    url: fullAddress(await gameAddress(record)),
  });
  return useAnswer(useServices().engine, request && (async (service) => withUrl(await request(service))), inputs);
}

function LinkButton({ link, text, label }: { link: Link | undefined; text: string; label: string }) {
  const { storage } = useServices();
  return (
    <ShareButton
      label={label}
      text={text}
      url={link?.url}
      onShare={() => link && rememberChallenge(link.record, storage)}
    />
  );
}
