import { deflateSync } from "node:zlib";
import fc from "fast-check";
import { expect, test } from "vitest";
import { pack, unpack } from "../../src/web/platform/packing.ts";

test("any text comes back, in characters that an address keeps", () =>
  fc.assert(
    fc.asyncProperty(fc.string({ unit: "grapheme", size: "+1" }), async (text) => {
      const payload = await pack(`"${text}`);
      expect(payload).toMatch(/^[\w-]+$/);
      expect(await unpack(payload, 100_000)).toBe(`"${text}`);
    }),
    { numRuns: 30 },
  ));

test("the bound is on the unpacked size", async () => {
  const payload = deflateSync(Buffer.alloc(2_000_000, "a")).toString("base64url");
  expect(await unpack(payload, 2_000_000)).toHaveLength(2_000_000);
  await expect(unpack(payload, 1_999_999)).rejects.toThrow("more than a link may");
});

test("a payload that was cut or changed is refused", async () => {
  const payload = await pack("necessary separate believe");
  for (const broken of ["", "!", payload.slice(0, -4), `${payload.slice(0, 9)}AA${payload.slice(11)}`])
    await expect(unpack(broken, 1000)).rejects.toThrow("cut short or changed");
});
