/** For seeds and storage keys. `randomUUID` would need HTTPS, which a classroom's server may lack. */
export function randomId(): string {
  return Array.from(crypto.getRandomValues(new Uint32Array(2)), (number) => number.toString(36)).join("");
}
