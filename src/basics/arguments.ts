// The library is called from plain JavaScript too, so its exports check what the types cannot.
import { HangmanError } from "./error.ts";
import { quoted } from "./text.ts";

/** Refuses an argument unless it is as `wanted` describes: "seed must be a string, not 7". */
export function need(isRight: boolean, name: string, wanted: string, value: unknown): asserts isRight {
  if (!isRight) throw new HangmanError("bad-argument", `${name} must be ${wanted}, not ${described(value)}`);
}

export function needString(value: unknown, name: string): asserts value is string {
  need(typeof value === "string", name, "a string", value);
}

export function needFunction(value: unknown, name: string): void {
  need(typeof value === "function", name, "a function", value);
}

export function needOptions(value: unknown, name = "options"): void {
  need(typeof value === "object" && value !== null && !Array.isArray(value), name, "an object", value);
}

/** Refuses a named option that is given and is not of its type. */
export function needTypes(options: object, types: Record<string, "string" | "number" | "boolean" | "function">): void {
  for (const [name, type] of Object.entries(types)) {
    const value: unknown = Reflect.get(options, name);
    need(value === undefined || typeof value === type, name, `a ${type}`, value);
  }
}

export function needStrings(value: unknown, name: string): asserts value is readonly string[] {
  need(Array.isArray(value) && value.every((item) => typeof item === "string"), name, "an array of strings", value);
}

function described(value: unknown): string {
  if (typeof value === "string") return quoted(value);
  if (typeof value === "function") return "a function";
  if (typeof value !== "object" || value === null) return String(value);
  if (value instanceof Promise) return "a promise (await it)";
  return Array.isArray(value) ? "this array" : value instanceof Date ? "a Date" : "this object";
}
