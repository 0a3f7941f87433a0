import { useEffect, useState } from "preact/hooks";
import { t } from "./text.ts";

export function FullScreenButton() {
  const [isFull, setIsFull] = useState(Boolean(document.fullscreenElement));
  useEffect(() => {
    const follow = () => setIsFull(Boolean(document.fullscreenElement));
    document.addEventListener("fullscreenchange", follow);
    return () => document.removeEventListener("fullscreenchange", follow);
  }, []);
  if (!document.fullscreenEnabled) return null;
  const toggle = () => (isFull ? document.exitFullscreen() : document.documentElement.requestFullscreen());
  return (
    <button type="button" class="quiet full-screen" onClick={toggle}>
      {isFull ? t("Leave full screen") : t("Full screen")}
    </button>
  );
}
