import { test } from "vitest";
import { describeSite, expectPattern, open, press } from "../support/site.ts";
import { workbook } from "../support/workbook.ts";

describeSite("a workbook", (visit) => {
  test("is read in the worker, and played", async () => {
    const book = workbook({ Pets: [["Word"], ["hamster"]], Fruit: [["apricot"], ["kumquat"]] });
    const page = await visit();
    await open(page, "Words");
    await page
      .getByLabel("Choose a file")
      .setInputFiles({ name: "week.xlsx", mimeType: "", buffer: Buffer.from(book) });
    await page.getByRole("heading", { name: "How it is read" }).waitFor();
    await press(page, "Play single games");
    await expectPattern(page, "_______");
  });
});
