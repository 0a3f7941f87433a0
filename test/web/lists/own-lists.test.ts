import "fake-indexeddb/auto";
import { IDBFactory } from "fake-indexeddb";
import { beforeEach, expect, onTestFinished, test, vi } from "vitest";
import { newRound } from "../../../src/sitting/round.ts";
import { deleteList, followListChange } from "../../../src/web/app/list-changes.ts";
import { ownRoundName, readRound, saveRound } from "../../../src/web/classroom/round-store.ts";
import { OpenList } from "../../../src/web/lists/open-list.ts";
import { ownListsOf } from "../../../src/web/lists/own-lists.ts";
import { newDevice } from "../../support/services.ts";

beforeEach(() => {
  vi.stubGlobal("indexedDB", new IDBFactory());
  vi.stubGlobal("addEventListener", () => {});
});

const wordsOf = (list) => list?.entries.map(({ word }) => word);
const told = ({ notices }) => notices.shown.value.map(({ text }) => text);

async function add(tab, text, name = "Pets") {
  const [file, options] = [new Blob([text]), { name, phrases: true }];
  const inspection = await tab.listWorker.ask((service) => service.readFile(file, options));
  return ownListsOf(tab).add(name, { file, options, inspection });
}

async function opened(tab, id, onSave) {
  const open = new OpenList(ownListsOf(tab), id, onSave);
  onTestFinished(open.follow());
  await expect.poll(() => open.list.value).toBeDefined();
  return open;
}

test("a new list never takes another's name, and one with clues gets the honest host", async () => {
  const tab = newDevice().openTab();
  const plain = await ownListsOf(tab).list(await add(tab, "cat\ndog"));
  const clued = await ownListsOf(tab).list(await add(tab, "word,clue\ncat,purrs\ndog,barks"));
  expect([plain.name, plain.rules.host, clued.name, clued.rules.host]).toEqual(["Pets", "greedy", "Pets 2", "honest"]);
});

test("the reader's notices are stored as codes", async () => {
  const device = newDevice();
  const id = await add(device.openTab(), Buffer.from("café\nthé\ncrème", "latin1"));
  const { notices } = await ownListsOf(device.openTab()).list(id);
  expect(notices).toEqual([{ code: expect.stringMatching(/-encoding$/), values: { encoding: "windows-1252" } }]);
});

test("another tab follows an edit, its undoing, and the list's deletion", async () => {
  const device = newDevice();
  const tab = device.openTab();
  const id = await add(tab, "cat\ndog");
  const [open, follower] = [await opened(tab, id), await opened(device.openTab(), id)];
  open.change({ entries: [{ word: "cat" }] });
  await expect.poll(() => wordsOf(follower.list.value)).toEqual(["cat"]);
  open.undo();
  await expect.poll(() => wordsOf(follower.list.value)).toEqual(["cat", "dog"]);
  await ownListsOf(tab).delete(open.list.value);
  await expect.poll(() => follower.isGone.value).toBe(true);
});

test("a tab that has missed a change can neither overwrite nor delete the list", async () => {
  const device = newDevice();
  const [tab, stale] = [device.openTab(), device.openTab()];
  const list = await ownListsOf(tab).list(await add(tab, "cat\ndog"));
  await ownListsOf(tab).save({ list: { ...list, revision: "2", entries: [{ word: "cat" }] } }, list.revision);
  expect(await ownListsOf(stale).save({ list: { ...list, revision: "3" } }, list.revision)).toBe(false);
  expect(await deleteList(stale, {}, list)).toBe(false);
  expect(told(stale)).toEqual([expect.stringContaining("another tab had changed the list")]);
  expect(wordsOf(await ownListsOf(stale).list(list.id))).toEqual(["cat"]);
});

test("a list is deleted with its rounds, and Undo brings both back", async () => {
  const tab = newDevice().openTab();
  const list = await ownListsOf(tab).list(await add(tab, "cat\ndog"));
  const state = async () => [await ownListsOf(tab).list(list.id), readRound(tab.games, ownRoundName(list.id))];
  saveRound(tab.games, ownRoundName(list.id), newRound("seed"));
  await deleteList(tab, {}, list);
  expect(await state()).toEqual([undefined, undefined]);
  tab.notices.shown.value[0].action.run();
  await expect.poll(state).toEqual([list, newRound("seed")]);
});

test("an edit replaces the game on the Play screen only if that game can no longer be opened", async () => {
  const tab = newDevice().openTab();
  const rules = { list: "common", length: 5, difficulty: 8, host: "greedy" };
  const { record } = (await tab.engine.ask((service) => service.start(rules, "seed"))).view;
  const play = { newGame: vi.fn() };
  const follow = (words) => {
    vi.spyOn(tab.games, "game").mockReturnValue({ record: { ...record, pool: undefined, words } });
    return followListChange(tab, play, "id", Promise.resolve(true));
  };
  await follow(record.words);
  expect(play.newGame).not.toHaveBeenCalled();
  await follow({ ...record.words, name: "Pets", fingerprint: "0" });
  expect(play.newGame).toHaveBeenCalledOnce();
});
