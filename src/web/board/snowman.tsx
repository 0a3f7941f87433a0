const GROUND = 218;
const MIDDLE = 112;

/** Sinks a little with every miss, and is a puddle on the last. */
export function Snowman({ missed, misses }: { missed: number; misses: number }) {
  // A last step of its own keeps "nearly gone" and "gone" apart.
  const melted = missed === misses ? 1 : (0.75 * missed) / Math.max(1, misses - 1);
  const left = 1 - melted;
  const at = (height: number, more = "") => ({
    transform: `translate(${MIDDLE}px, ${GROUND - height * left}px) ${more}`,
  });
  const ball = (height: number, radius: number) => (
    <circle class="snow" r={radius} style={at(height, `scale(${left > 0 ? 1 - 0.25 * melted : 0}, ${left})`)} />
  );
  return (
    <g class="snowman">
      <ellipse class="puddle" rx="84" ry="11" style={at(0, `scale(${0.35 + 0.65 * melted})`)} />
      <path class="twig" d="M-26 0h-38m9 0-9-9m9 9-8 7" style={at(104, `rotate(${22 * left * (1 - 3 * melted)}deg)`)} />
      <path
        class="twig"
        d="M26 0h38m-9 0 9-9m-9 9 8 7"
        style={at(104, `rotate(${-22 * left * (1 - 3 * melted)}deg)`)}
      />
      {ball(40, 44)}
      {ball(101, 33)}
      {ball(149, 25)}
      {[108, 92, 52].map((height, index) => (
        <circle
          key={height}
          class="coal"
          r="3"
          style={at(height, `translateX(${(index - 1) * 30 * melted ** 4 - 8 * melted ** 4}px)`)}
        />
      ))}
      <path class="scarf" d="M-21 0q21 10 42 0M12 5l5 15" style={at(129, `scaleY(${1 - 0.6 * melted})`)} />
      <g style={at(153)}>
        <circle class="coal" cx="-8" r="2.8" />
        <circle class="coal" cx="9" r="2.8" />
        <path class="carrot" d="M0 3l24 6-24 3z" style={{ transform: `rotate(${20 * melted}deg)` }} />
      </g>
      <path
        class="bobble-hat"
        d="M-19 0c0-26 38-26 38 0zM0-19a5 5 0 1 1 .1 0"
        style={at(166, `translate(${-34 * melted ** 3}px, -2px) rotate(${-16 * melted}deg)`)}
      />
    </g>
  );
}
