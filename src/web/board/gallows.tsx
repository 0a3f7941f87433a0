const FRAME = ["M34 220h96", "M62 220V24", "M50 28h112", "M62 66l38-38", "M150 28v36"];
const FIGURE = [
  "M150 64a17 17 0 0 0 0 34 17 17 0 0 0 0-34",
  "M150 98c1 16 1 32 0 48",
  "M150 108c-10 6-17 15-21 27",
  "M150 108c10 6 17 15 21 27",
  "M150 146c-7 11-12 24-14 37l-7 2",
  "M150 146c7 11 12 24 14 37l7 2",
];
const FACE = "M141 76l5 5m0-5-5 5m13-5 5 5m0-5-5 5m-9 9q5-4 10 0";
const STROKES = FRAME.length + FIGURE.length + 1;

/** Every miss adds to the drawing, and only the last one finishes the picture. */
export function Gallows({ missed, misses }: { missed: number; misses: number }) {
  const exact = (missed * STROKES) / misses;
  // Whole strokes look better, where there are enough of them to go round.
  const drawn = misses <= STROKES ? Math.floor(exact) : exact;
  const stroke = (path: string, index: number, kind: string) => {
    const part = Math.min(1, Math.max(0, drawn - index));
    return (
      <path
        key={path}
        class={`stroke ${kind}`}
        d={path}
        pathLength={1}
        style={{ strokeDashoffset: 1 - part, opacity: part > 0 ? 1 : 0 }}
      />
    );
  };
  return (
    <g>
      <path class="sketch" d={[...FRAME, ...FIGURE].join("")} />
      {FRAME.map((path, index) => stroke(path, index, index < FRAME.length - 1 ? "timber" : "rope"))}
      <g class={missed === misses ? "figure swinging" : "figure"}>
        {FIGURE.map((path, index) => stroke(path, FRAME.length + index, "limb"))}
        {stroke(FACE, STROKES - 1, "face")}
      </g>
    </g>
  );
}
