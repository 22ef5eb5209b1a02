"""The teacher's commands that change her class or its lesson."""

from ..._teacher_error import TeacherError
from ..classroom import Classroom
from ..lesson.lesson import Lesson
from .commands import TeacherCommand


def change_class(classroom: Classroom, command: TeacherCommand, language: str) -> None:
    """`language` is for new pupils."""
    with classroom.changing():
        pupils = classroom.pupils
        if command["do"] == "add":
            pupils.add(command["names"], language)
        elif command["do"] == "rename":
            pupils.rename(command["pupil"], command["name"])
        elif command["do"] == "set":
            pupils.set(command["pupils"], command["setting"], command["value"])
        elif command["do"] == "merge":
            pupils.merge(command["pupil"], command["to"])
        elif command["do"] == "remove":
            pupils.remove(command["pupil"])
        elif command["do"] == "bring_back":
            pupils.bring_back(command["pupil"])
        elif command["do"] == "undo":
            pupils.undo()
        elif classroom.lesson:
            _change_lesson(classroom.lesson, command)
            classroom.lesson.rearrange()
        else:
            raise TeacherError("not_possible")


def _change_lesson(lesson: Lesson, command: TeacherCommand) -> None:
    together, groups = lesson.together, lesson.groups
    if command["do"] == "free":
        lesson.lobby.free(command["pupil"])
    elif command["do"] == "short":
        lesson.room.is_short = command["on"]
    elif command["do"] == "roll" and lesson.activity is together:
        together.roll_again()
    elif command["do"] == "show_ways" and together.roll["dice"]:
        together.roll["is_shown"] = not together.roll["is_shown"]
    elif command["do"] == "new_groups":
        groups.start_over()
    elif command["do"] == "move":
        groups.move(lesson.room.pupils[command["pupil"]].id, command["to"])
    elif command["do"] == "computer":
        groups.set_computer(command["pupil"], on=command["on"])
    elif command["do"] == "skip":
        groups.skip(command["pupil"])
    else:
        raise TeacherError("not_possible")
