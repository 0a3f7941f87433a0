// The routes of classes and their results. Those of lists and rounds are in lists/addresses.ts.

export const MY_CLASSES = "#/teach";

export function projectorAddress(code: string): string {
  return `${MY_CLASSES}/${code}`;
}

export function classResultsAddress(code: string): string {
  return `${projectorAddress(code)}/results`;
}

export function joinAddress(code = ""): string {
  return `#/join/${code}`;
}

export function handInAddress(packedHandIn: string): string {
  return `#/hand-in/${packedHandIn}`;
}

export function homeworkAddress(lesson: string): string {
  return `#/homework/${lesson}`;
}
