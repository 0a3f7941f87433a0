/** The host: a crow in a hat, on a stump. */
export function Crow({ mood }: { mood: "sly" | "smug" | "ruffled" }) {
  return (
    <g transform="translate(213 112)">
      <path class="stump" d="M18 109c6-5 8-15 8-29h36c0 14 2 24 9 29z" />
      <path class="stump-grain" d="M36 92v11M46 86v8M54 95v8" />
      <path class="crow-legs" d="M38 60v19h-7M48 60v19h-7" />
      <g class={`crow ${mood}`}>
        <path class="crow-beak" d="M21 12C12 13 4 18-2 25l22 1z" />
        <path
          class="crow-body"
          d="M18 22C18 10 26 4 35 5s14 9 15 17c8 8 18 24 36 46l-13-3 3 9-18-13c-14 5-30 1-36-12-4-8-5-18-4-27z"
        />
        <path class="crow-wing" d="M34 35c1 11 12 18 27 19M43 35c2 6 7 10 13 12" />
        <g class="crow-hat">
          <path class="crow-body" d="M18 7h34V3h-7l2-23H23l2 23h-7z" />
          <path class="crow-band" d="M24.5-3h21l-.4 5H25z" />
        </g>
        <circle class="crow-eye" cx="29" cy="18" r="5.5" />
        <circle class="crow-pupil" cx="27.5" cy="19" r="2.4" />
        <path class="crow-lid" d="M22 10h14v5l-14 3z" />
      </g>
    </g>
  );
}
