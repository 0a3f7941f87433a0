import { expect, test, vi } from "vitest";
import { bundledWordList, newGame, toRecord } from "../../src/index.ts";
import { Service } from "../../src/web/engine/service.ts";
import { play } from "../support/games.ts";

test("two friends with one link get the same review, however slow the device and whatever it did before", async () => {
  const record = toRecord(play(newGame(await bundledWordList("large"), { length: 5, misses: 2 }), "qz"), "greedy");
  const fresh = await new Service(() => {}).analysis.review(record);
  expect(fresh.story.moves.map((move) => move.verdictProven)).toEqual([true, true]);

  const used = new Service(() => {});
  await used.hint({ ...record, moves: record.moves.slice(0, 1) });
  let now = 0;
  const slowClock = vi.spyOn(Date, "now").mockImplementation(() => (now += 60_000));
  const again = await used.analysis.review(record).finally(() => slowClock.mockRestore());
  expect(again).toEqual(fresh);
});
