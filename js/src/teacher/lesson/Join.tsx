import type { JoinView } from "../../messages";
import { useTeacher } from "../view";

export function Join({ join }: { join: JoinView }) {
  const { say } = useTeacher();
  const { qr_size: size, code } = join;
  return (
    <div class="ew-join">
      <h3>{say("scan")}</h3>
      <svg viewBox={`0 0 ${size} ${size}`} role="img" aria-label={say("qr_code")}>
        <path d={join.qr_path} />
      </svg>
      <p class="ew-or">{say("or_open")}</p>
      <a href={join.link} target="_blank" rel="noreferrer">
        {join.address}
      </a>
      <p class="ew-code">{`${code.slice(0, 3)} ${code.slice(3)}`}</p>
      {join.is_local && <p class="ew-local">{say("local_only")}</p>}
    </div>
  );
}
