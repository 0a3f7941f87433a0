import type { GradedMove } from "../../analysis/story.ts";
import { grouped } from "../../basics/text.ts";
import { capital } from "../board/wording.ts";

const WIDTH = 360;
const HEIGHT = 170;
const LEFT = 42;
const RIGHT = 12;
const TOP = 12;
const BOTTOM = 26;

interface Series {
  readonly kind: "pool" | "par" | "left";
  /** From 0 at the bottom to 1 at the top, one for each move. */
  readonly heights: readonly number[];
}

interface ReviewChartsProps {
  readonly moves: readonly GradedMove[];
  /** The number of the move where the game turned. */
  readonly turning: number | undefined;
  readonly locale: string;
}

/** The pool's size, and par against the misses left, as each guess found them. */
export function ReviewCharts(game: ReviewChartsProps) {
  const { moves } = game;
  const decades = Math.max(1, Math.ceil(Math.log10(moves[0]?.poolBefore ?? 1)));
  const most = 2 * Math.ceil(Math.max(...moves.flatMap((move) => [move.par, move.missesLeft])) / 2);
  const list = (value: (move: GradedMove) => number) => moves.map(value).join(", ");
  return (
    <div class="charts">
      <figure>
        <figcaption>Words left</figcaption>
        <Chart
          {...game}
          label={`Words left before each move: ${list((move) => move.poolBefore)}`}
          ticks={Array.from({ length: decades + 1 }, (_, decade) => grouped(10 ** decade))}
          series={[{ kind: "pool", heights: moves.map((move) => Math.log10(move.poolBefore) / decades) }]}
        />
      </figure>
      <figure>
        <figcaption>
          <span class="legend par">Par</span> and <span class="legend left">misses left</span>
        </figcaption>
        <Chart
          {...game}
          label={`Par before each move: ${list((move) => move.par)}. Misses left: ${list((move) => move.missesLeft)}`}
          ticks={[0, most / 2, most].map(String)}
          series={[
            { kind: "left", heights: moves.map((move) => move.missesLeft / most) },
            { kind: "par", heights: moves.map((move) => move.par / most) },
          ]}
        />
      </figure>
    </div>
  );
}

interface ChartProps extends ReviewChartsProps {
  readonly label: string;
  readonly ticks: readonly string[];
  readonly series: readonly Series[];
}

function Chart({ moves, turning, locale, label, ticks, series }: ChartProps) {
  const step = (WIDTH - LEFT - RIGHT) / moves.length;
  const x = (move: number) => LEFT + step * (move + 0.5);
  const y = (height: number) => HEIGHT - BOTTOM - height * (HEIGHT - TOP - BOTTOM);
  return (
    <svg viewBox={`0 0 ${WIDTH} ${HEIGHT}`} role="img" aria-label={label}>
      {turning && (
        <rect class="turning-band" x={x(turning - 1) - step / 2} y={TOP} width={step} height={HEIGHT - TOP} rx="4" />
      )}
      {ticks.map((tick, index) => (
        <g key={tick} transform={`translate(0 ${y(index / (ticks.length - 1))})`}>
          <path class="grid" d={`M${LEFT} 0H${WIDTH - RIGHT}`} />
          <text x={LEFT - 6} y="4" text-anchor="end">
            {tick}
          </text>
        </g>
      ))}
      {series.map(({ kind, heights }) => (
        <g key={kind} class={`series ${kind}`}>
          <polyline points={heights.map((height, index) => `${x(index)},${y(height)}`).join(" ")} />
          {kind !== "left" &&
            heights.map((height, index) => {
              const isUnproven = kind === "par" && moves[index]?.par !== moves[index]?.parAtLeast;
              return (
                <circle key={index} class={isUnproven ? "unproven" : undefined} cx={x(index)} cy={y(height)} r="3" />
              );
            })}
        </g>
      ))}
      {moves.map((move, index) => (
        <text key={move.letter} class="move-letter" x={x(index)} y={HEIGHT - 7} text-anchor="middle">
          {capital(move.letter, locale)}
        </text>
      ))}
    </svg>
  );
}
