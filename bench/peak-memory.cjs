// Loaded before a measured process, to tell its peak resident memory in KiB.
process.on("exit", () => console.error(`peak ${process.resourceUsage().maxRSS}`));
