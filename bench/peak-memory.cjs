// Loaded before a measured process, to tell its peak resident memory in KiB and its CPU time in microseconds.
if (require("node:worker_threads").isMainThread) {
  process.on("exit", () => {
    const { maxRSS, userCPUTime, systemCPUTime } = process.resourceUsage();
    console.error(`peak ${maxRSS} cpu ${userCPUTime + systemCPUTime}`);
  });
}
