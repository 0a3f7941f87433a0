import { useServices } from "../board/services.ts";
import { roundWithGame } from "../classroom/round-store.ts";
import { roundAddress } from "../lists/addresses.ts";
import { goToGame } from "../platform/address.ts";
import { usePlay } from "../play/play.ts";
import { LinkedReview, type ReviewActions } from "../review/review.tsx";

/** `#/game/PAYLOAD`: a review, with its ways into Play and back to a round. */
export function ReviewScreen({ rest }: { rest: string }) {
  const [payload = ""] = rest.split("/");
  const { games } = useServices();
  const play = usePlay();
  const actions: ReviewActions = {
    playFrom(record, move, options) {
      play.tryAgain(record, move, options);
      goToGame();
    },
    newGame() {
      play.newGame();
      goToGame();
    },
    roundAddressOf({ seed }) {
      const round = roundWithGame(games, seed);
      return round && roundAddress(round.id, round.group);
    },
  };
  return <LinkedReview key={payload} payload={payload} actions={actions} />;
}
