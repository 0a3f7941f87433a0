import { readFileSync } from "node:fs";
import { subset } from "semver";
import { expect, test } from "vitest";

test("every package that the build needs accepts every Node that engines admits", () => {
  const { engines } = JSON.parse(readFileSync("package.json", "utf8"));
  const { packages } = JSON.parse(readFileSync("package-lock.json", "utf8"));
  const refusing = Object.entries(packages).filter(([, each]) => !subset(engines.node, each.engines?.node ?? "*"));
  expect(refusing.map(([path, each]) => `${path} ${each.engines.node}`)).toEqual([]);
});
