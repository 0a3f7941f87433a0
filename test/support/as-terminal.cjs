// Preloaded, so that the command takes its pipes for a terminal.
process.stdin.isTTY = true;
process.stdout.isTTY = true;
