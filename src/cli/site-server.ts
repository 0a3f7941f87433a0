import { once } from "node:events";
import { existsSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { fileURLToPath } from "node:url";
import sirv from "sirv";
import { EXIT_INTERRUPTED, UsageError } from "./failure.ts";

const LOOPBACK = "127.0.0.1";
/** The build puts the site beside the command's folder. */
const SITE = fileURLToPath(new URL("../site", import.meta.url));

/** Serves the built site until the process ends, and gives its address. */
export async function serveSite(port: number): Promise<string> {
  if (!existsSync(SITE)) throw new UsageError("the site is not built; run npm run web");
  // sirv lists the folder once and answers from that list, so no path can reach another file.
  const server = createServer(sirv(SITE, { etag: true, maxAge: 0 })).listen(port, LOOPBACK);
  try {
    await once(server, "listening");
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    throw new UsageError(
      `port ${port} ${code === "EADDRINUSE" ? "is in use" : `cannot be opened (${message})`}; choose another with --port`,
    );
  }
  process.once("SIGINT", () => process.exit(EXIT_INTERRUPTED));
  return `http://${LOOPBACK}:${(server.address() as AddressInfo).port}/`;
}
