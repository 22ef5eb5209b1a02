import type { RouteProposal } from "../../messages";
import { Button } from "../../parts/Button";
import { useTeacher } from "../view";

export function Proposals({ proposals }: { proposals: RouteProposal[] }) {
  const { board, pupil, send, say } = useTeacher();
  const accept = (accepted: RouteProposal[]) =>
    send({ do: "routes", routes: accepted.map((each) => [each.pupil, each.route]) });
  if (!proposals.length) return null;
  return (
    <section class="ew-card" aria-label={say("proposals")}>
      <div class="ew-row ew-toolbar">
        <h3>{say("proposals")}</h3>
        {proposals.length > 1 && (
          <Button onClick={() => accept(proposals)}>{say("accept_all")}</Button>
        )}
      </div>
      {proposals.map((each) => {
        const { right, tried } = each;
        const [name, route] = [pupil(each.pupil).name, board.say(`route_${each.route}`)];
        return (
          <div key={each.pupil} class="ew-row ew-toolbar">
            <p>{say(each.is_up ? "propose_up" : "propose_down", { name, route, right, tried })}</p>
            <Button aria-label={say("accept_for", { name })} onClick={() => accept([each])}>
              {say("accept")}
            </Button>
          </div>
        );
      })}
    </section>
  );
}
