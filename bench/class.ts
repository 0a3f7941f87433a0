// The class server, on loopback: every pupil hands in after each word, all pupils at once, while a teacher watches.
import { spawn } from "node:child_process";
import { randomBytes, randomUUID } from "node:crypto";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { COMMAND, median, PEAK_MEMORY, report } from "./measure.ts";

const WORDS = 20;
const ROUNDS = 3;
const KEY = "a-key-for-the-benchmark";
/** As often as the teacher's page asks. */
const WATCH_MS = 1500;

export async function benchClass(): Promise<void> {
  const rounds = [];
  for (let round = 0; round < ROUNDS; round++) rounds.push({ few: await playClass(30), many: await playClass(300) });
  const few = median(rounds.map((round) => round.few.seconds));
  const many = median(rounds.map((round) => round.many.seconds));
  const mebibytes = Math.max(...rounds.map((round) => round.many.mebibytes));
  report(
    "Class server, 300 pupils",
    `${(many / few).toFixed(1)}× 30 pupils (${many.toFixed(2)} s against ${few.toFixed(2)} s), ${mebibytes} MiB`,
    "12×, 150 MiB",
  );
}

/** Each class has a new server and a new folder. */
async function playClass(pupils: number): Promise<{ seconds: number; mebibytes: number }> {
  const data = mkdtempSync(join(tmpdir(), "evil-hangman-"));
  const options = ["--class", "--listen", "127.0.0.1", "--port", "0", "--data", data, "--no-open"];
  const server = spawn(process.execPath, ["--require", PEAK_MEMORY, COMMAND, "web", ...options], {
    env: { EVIL_HANGMAN_KEY: KEY },
  });
  try {
    const [printed] = await Promise.race([once(server.stdout, "data"), once(server, "exit")]);
    const address = /http\S+/.exec(String(printed))?.[0];
    if (!address) throw new Error("the class server did not start");
    const seconds = await timeHandIns(new URL("/api/classes", address).href, pupils);
    server.kill("SIGINT");
    return { seconds, mebibytes: Math.round(Number(/peak (\d+)/.exec(await text(server.stderr))?.[1]) / 1024) };
  } finally {
    server.kill();
    rmSync(data, { recursive: true });
  }
}

async function timeHandIns(classes: string, pupils: number): Promise<number> {
  const headers = { authorization: `Bearer ${KEY}` };
  const started = await fetch(classes, { method: "POST", body: "1/lesson", headers });
  const table = `${classes}/${((await started.json()) as { code: string }).code}/pupils`;
  const readTable = async () => (await (await fetch(table, { headers })).json()) as { id: string; handIn: string }[];
  const latest = new Map<string, string>();
  const play = async (id: string) => {
    for (let word = 1; word <= WORDS; word++) {
      // It is about as long as a real hand-in of so many words.
      const body = `1/${randomBytes(140 + 10 * word).toString("base64url")}`;
      const { status } = await fetch(`${table}/${id}`, { method: "PUT", body });
      if (status !== 204) throw new Error(`a hand-in was answered with ${status}`);
      latest.set(id, body);
    }
  };

  const watching = setInterval(readTable, WATCH_MS);
  const start = performance.now();
  await Promise.all(Array.from({ length: pupils }, () => play(randomUUID()))).finally(() => clearInterval(watching));
  const seconds = (performance.now() - start) / 1000;
  const kept = (await readTable()).filter(({ id, handIn }) => latest.get(id) === handIn);
  if (kept.length !== pupils) throw new Error(`only ${kept.length} of ${pupils} last hand-ins were kept`);
  return seconds;
}
