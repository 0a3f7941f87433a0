// The classroom's routes. A group, where there is one, is an address's last step.
import { fullAddress } from "../platform/address.ts";

export const MY_LISTS = "#/words";

export function listAddress(id: string): string {
  return `${MY_LISTS}/${id}`;
}

export function shareAddress(id: string, group?: string): string {
  return `${listAddress(id)}/share${groupStep(group)}`;
}

export function roundAddress(id: string, group?: string): string {
  return `#/round/${id}${groupStep(group)}`;
}

export function classAddress(packedLesson: string): string {
  return fullAddress(`#/class/${packedLesson}`);
}

export function groupOf(step: string | undefined): string | undefined {
  return new URLSearchParams(`group=${step ?? ""}`).get("group") || undefined;
}

function groupStep(group: string | undefined): string {
  return group === undefined ? "" : `/${new URLSearchParams({ group }).toString().slice("group=".length)}`;
}
