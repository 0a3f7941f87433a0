/** For a button that may have just come under the finger: the second tap of a double tap was meant for another. */
export function firstTapOnly(act: () => void): (event: MouseEvent) => void {
  return ({ detail }) => {
    if (detail < 2) act();
  };
}
