"""The editor's warning toasts, each withdrawn as soon as its cause is gone."""

from goo.screens.editor.editor import Editor
from goo.screens.editor.review import Remark
from goo.ui.notes import Toast, Toasts

UNPLAYABLE = "unplayable"  # the topic of a toast that holds while the level has a fault


class WarningToasts:
    def __init__(self, toasts: Toasts, editor: Editor) -> None:
        self._toasts, self._editor = toasts, editor
        self._fault: Remark | None = None
        self._level = editor.draft.settled
        self._refusals: list[Toast] = []

    def cannot_play(self, fault: Remark) -> None:
        self._fault = fault
        self._toasts.add(f"It cannot be played yet. {fault.text}", error=True, topic=UNPLAYABLE)

    def update(self) -> None:
        faults = [remark.text for remark in self._editor.remarks if remark.is_fault]
        if not faults or (self._fault and self._fault.text not in faults):
            self._fault = None
            self._toasts.withdraw(UNPLAYABLE)
        # A successful edit withdraws the error toasts of earlier frames. One from this frame has not been seen yet.
        if self._level is not self._editor.draft.settled:
            self._level = self._editor.draft.settled
            for toast in self._refusals:
                if any(toast is each for each in self._toasts.showing):
                    self._toasts.withdraw(toast.topic)
        self._refusals = [toast for toast in self._toasts.showing if toast.error and toast.topic == toast.text]
