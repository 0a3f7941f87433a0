import { errorText } from "../board/error-text.ts";
import { useServices } from "../board/services.ts";
import type { OwnList } from "../engine/own-list.ts";
import { classAddress, listAddress, shareAddress } from "../lists/addresses.ts";
import { ExportButton } from "../lists/export-button.tsx";
import { GroupField } from "../lists/group-field.tsx";
import type { OpenList } from "../lists/open-list.ts";
import { RulesButton } from "../lists/rules-dialog.tsx";
import { rewriteAddress } from "../platform/address.ts";
import { CopyButton } from "../platform/copy-button.tsx";
import { FullScreenButton } from "../platform/full-screen-button.tsx";
import { t } from "../platform/text.ts";
import { Title } from "../platform/title.tsx";
import { useAnswer } from "../platform/use-answer.ts";
import { packLesson } from "./class-link.ts";
import { LONGEST_QR_TEXT, QrCode } from "./qr-code.tsx";

const THIS_COMPUTER = /^(localhost|127\.[\d.]+|\[::1\])$/;

/** The class link and its QR code. It is made for a projector, so it shows none of the words. */
export function ShareScreen({ list, open, group }: { list: OwnList; open: OpenList; group: string | undefined }) {
  const { listWorker } = useServices();
  const groups = useAnswer(listWorker, async (service) => (await service.checkList(list)).groups, [list]).value ?? [];
  const { value, error, isWaiting } = useAnswer(
    listWorker,
    async (service) => {
      const lesson = await service.lesson(list, group);
      const packed = await packLesson(lesson);
      return { size: lesson.words.entries.length, link: packed && classAddress(packed) };
    },
    [list, group],
  );
  const link = isWaiting ? undefined : value?.link;
  const fitsCode = link !== undefined && link.length <= LONGEST_QR_TEXT;

  return (
    <div class="sheet share">
      <div class="share-top">
        <a class="back" href={listAddress(list.id)}>
          {t("Back to the list")}
        </a>
        <Title>{list.name}</Title>
        <p class="lead">
          {value
            ? t("A round of {size, plural, one {# word} other {# words}}.", { size: value.size })
            : isWaiting && t("Making the link…")}
          {fitsCode && <> {t("Scan the code to play.")}</>}
        </p>
      </div>
      <div class="share-code" role="status">
        {fitsCode && <QrCode text={link} label={t("QR code of the class link")} />}
        {!isWaiting && !fitsCode && (
          <div class="card stack">
            {error === undefined ? (
              <TooLong list={list} hasLink={link !== undefined} offersGroups={groups.length > 1} />
            ) : (
              <p class="problem">{errorText(error)}</p>
            )}
          </div>
        )}
      </div>
      <div class="stack share-tools">
        <div class="actions">
          <GroupField
            groups={groups}
            value={group}
            onChange={(chosen) => rewriteAddress(shareAddress(list.id, chosen))}
          />
          <RulesButton list={list} open={open} />
        </div>
        {link && (
          <>
            <div class="actions">
              <CopyButton key={link} label={t("Copy the link")} text={link} />
              <a class="button" href={link} target="_blank" rel="noopener">
                {t("Try it as a pupil")}
              </a>
            </div>
            <p class="sample">
              {t(
                "The words are in the link, packed but not secret. Pupils are not shown them, need no account, and send nothing anywhere. If you change the list or its rules, hand out the new link.",
              )}
            </p>
          </>
        )}
        {fitsCode && (
          <div class="actions">
            <FullScreenButton />
          </div>
        )}
        {THIS_COMPUTER.test(location.hostname) && (
          <p class="notice">
            {t(
              "This address works on this computer only. For a class, put the game’s folder dist/site on any static web host, and make the link there.",
            )}
          </p>
        )}
      </div>
    </div>
  );
}

function TooLong({ list, hasLink, offersGroups }: { list: OwnList; hasLink: boolean; offersGroups: boolean }) {
  return (
    <>
      <h2>{hasLink ? t("Too long for a QR code") : t("Too long for a link")}</h2>
      {hasLink && (
        <p>{t("The link still works: copy it into your class’s page or an email. Some chat apps cut long links.")}</p>
      )}
      <p>
        {offersGroups
          ? t("Choose one group, or hand out the file, which opens under Words.")
          : t("Sort the words into groups and choose one, or hand out the file, which opens under Words.")}
      </p>
      <div class="actions">
        <ExportButton list={list} label={t("Export the file")} />
      </div>
    </>
  );
}
