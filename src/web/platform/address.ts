import { useLayoutEffect, useState } from "preact/hooks";
import { randomId } from "./random-id.ts";

export interface Address {
  /** The fragment after `#/`, cut at its first slash. Routes live there so that any static host will do. */
  readonly path: string;
  readonly rest: string;
  /** Names the history's entry. It stays the same when a screen rewrites its own address. */
  readonly entry: string;
}

export function useAddress(): Address {
  const [address, setAddress] = useState(currentAddress);
  useLayoutEffect(() => {
    const follow = () => setAddress(currentAddress());
    addEventListener("hashchange", follow);
    return () => removeEventListener("hashchange", follow);
  }, []);
  return address;
}

export function goToGame(): void {
  location.hash = "#/";
}

/** Lets a screen keep its state in the address, without a step for Back to go through. */
export function rewriteAddress(hash: string): void {
  history.replaceState(history.state, "", hash);
  dispatchEvent(new HashChangeEvent("hashchange"));
}

const THIS_DEVICE = /^((.+\.)?localhost\.?|127\.[\d.]+|0\.0\.0\.0|\[::1?\])$/;

/** False for a file, and for a site that is reached by a name of this device itself. */
export function opensOnOtherDevices(address = location.href): boolean {
  const { protocol, hostname } = new URL(address);
  return /^https?:$/.test(protocol) && !THIS_DEVICE.test(hostname);
}

/** The full address of a fragment. It has no query: a learning platform may have added one that names the user. */
export function fullAddress(hash: string): string {
  return location.href.split(/[?#]/)[0] + hash;
}

/** A chat app may take the end of a sentence, or a slash, for part of the link before it. */
export function withoutAddedEnding(part: string): string {
  return part.replace(/([./,;:!?)\]>'"*]|%(20|22|3E|E2%80%..))+$/i, "");
}

function currentAddress(): Address {
  if (typeof history.state !== "string") history.replaceState(randomId(), "");
  const [path = "", ...steps] = location.hash.replace(/^#\/?/, "").split("/");
  return { path: withoutAddedEnding(path), rest: steps.join("/"), entry: history.state };
}
