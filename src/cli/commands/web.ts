import type { Command } from "commander";
import { wholeNumber } from "../options.ts";
import { notify, print } from "../output.ts";

/** The port is fixed because a browser keeps separate saved games for each port. */
const DEFAULT_PORT = 4264;

export function webCommand(command: Command): void {
  command
    .description("serve the browser game on this machine, and open it")
    .option("--port <n>", "the port; 0 takes any free one", wholeNumber(0, 65535), DEFAULT_PORT)
    .option("--no-open", "do not open a browser")
    .action(async ({ port, open }: { port: number; open: boolean }) => {
      const { serveSite } = await import("../site-server.ts");
      const url = await serveSite(port);
      print(`Evil Hangman is at ${url} (Ctrl-C stops it)`);
      if (open) await openBrowser(url);
    });
}

async function openBrowser(url: string): Promise<void> {
  const reportFailure = () => notify("no browser could be opened; open the address yourself");
  const { default: open } = await import("open");
  // The system's opener usually starts even when there is no browser, and reports that through its exit status.
  await open(url).then(
    (opener) => opener.on("error", reportFailure).on("exit", (status) => status && reportFailure()),
    reportFailure,
  );
}
