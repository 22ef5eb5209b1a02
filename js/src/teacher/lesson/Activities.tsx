import type { LessonView } from "../../messages";
import { Button } from "../../parts/Button";
import { useTeacher } from "../view";

const ACTIVITIES = ["wait", "together", "groups", "practice", "task", "notebook"] as const;

export function Activities({ lesson }: { lesson: LessonView }) {
  const { send, say } = useTeacher();
  return ACTIVITIES.map((activity) => (
    <Button
      key={activity}
      class="ew-activity"
      aria-pressed={activity === lesson.activity}
      onClick={() => send({ do: "activity", activity })}
    >
      {say(`activity_${activity}`)}
    </Button>
  ));
}
