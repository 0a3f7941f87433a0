import fc from "fast-check";

fc.configureGlobal({ seed: Number(process.env.SEED ?? 1) });

// The tests start Node thousands of times and use no TLS. Reading extra certificates would triple each start.
delete process.env.NODE_EXTRA_CA_CERTS;
