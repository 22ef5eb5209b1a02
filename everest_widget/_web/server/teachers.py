"""The teacher's pages. Each is a screen of its own, which stays as it is over a break."""

import asyncio
from dataclasses import dataclass

from ..._classroom.hosting import Hosting
from ..._classroom.teacher.commands import TeacherRequest
from ..._classroom.teacher.teacher import Teacher, teacher_words
from ..._tables.messages.session import Join, PageName, Update
from ..._tables.messages.state import Reply
from ..._tables.session import Session, Socket

_KEPT_SECONDS = 3600  # After its page has gone.


class TeacherSession(Session):
    def __init__(self, hosting: Hosting, language: str) -> None:
        super().__init__()
        self.teacher = Teacher(hosting, language, self._send)
        self.turn = asyncio.Lock()  # A new socket must wait for the old one's last command.

    def carry_out(self, request: TeacherRequest, file: bytes | None) -> Reply:
        return self.teacher.receive(request, file)

    def answer(self, reply: Reply | None) -> None:
        self.teacher.update(reply, always=True)

    def follow(self) -> None:
        if self.socket:
            self.teacher.update()

    def _send(self, state: str, reply: Reply | None) -> None:
        update: Update = {"reply": reply, "traits": {}, "message": {"state": state}, "notes": []}
        self.post(update, self.teacher.language, teacher_words)


@dataclass
class TeacherSessions:
    """Their work is done on threads, since a command may be slow, or wait for the server's loop."""

    hosting: Hosting
    sessions: dict[str, TeacherSession]
    language: str  # For a new one.
    page: PageName = "teacher"

    async def join(self, socket: Socket, join: Join, file: bytes | None) -> TeacherSession:
        sessions, name = self.sessions, join["session"]
        away = {key: each.silence for key, each in sessions.items() if not each.socket}
        for old in [key for key, silence in away.items() if silence > _KEPT_SECONDS]:
            self.hosting.listeners.remove(sessions[old].follow)
            asyncio.get_running_loop().run_in_executor(None, sessions.pop(old).teacher.close)
        if name not in sessions:
            sessions[name] = TeacherSession(self.hosting, self.language)
            self.hosting.listeners.append(sessions[name].follow)
        if (session := sessions[name]).attach(socket):
            await asyncio.to_thread(session.answer, None)
        return session

    async def receive(
        self, session: TeacherSession, request: TeacherRequest, file: bytes | None
    ) -> None:
        async with session.turn:
            await asyncio.to_thread(session.receive, request, file)

    def leave(self, session: TeacherSession, socket: Socket, *, page_closed: bool) -> None:
        session.detach(socket)
