"""A round is ten questions, followed by a second go at those that are still missed."""

from .questions import Question

ROUND = 10


class Rounds:
    """With `posed` questions, a round also ends where that list does."""

    def __init__(self, posed: int, *, length: int = ROUND, goes_over: bool = True) -> None:
        self.asked = 0  # Over all rounds, without the going over.
        self.marks: list[bool] = []  # This round's solved questions: whether each had no miss.
        self.to_go_over: list[Question] = []  # Oldest first.
        self._posed, self._length, self._goes_over = posed, length, goes_over
        self.length = self._next_length()

    @property
    def is_going_over(self) -> bool:
        return len(self.marks) >= self.length and bool(self.to_go_over)

    @property
    def is_done(self) -> bool:
        return len(self.marks) >= self.length and not self.to_go_over

    def begin(self, question: Question) -> None:
        """A new question after the last starts a new round. Version 1 files have no second go."""
        if len(self.marks) >= self.length and question not in self.to_go_over:
            self.marks, self.to_go_over, self.length = [], [], self._next_length()

    def add(self, question: Question, *, right: bool) -> None:
        is_new = len(self.marks) < self.length
        self.to_go_over = [each for each in self.to_go_over if each.fact() != question.fact()]
        # A question that is missed again waits for a later round.
        if is_new and not right and self._goes_over:
            self.to_go_over.append(question)
        self.asked += is_new
        self.marks.append(right)

    def _next_length(self) -> int:
        left = self._posed - self.asked % self._posed if self._posed else self._length
        return min(self._length, left)
