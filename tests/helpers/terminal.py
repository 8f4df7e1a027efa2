"""The installed command on a real pseudo-terminal, with pyte for the glass."""

import os
import shlex
import signal
import time

import pexpect
import pyte

from tests.helpers.commands import COMMAND

UP, DOWN, RIGHT, LEFT, ENTER, ESCAPE, BACKSPACE = "\x1b[A", "\x1b[B", "\x1b[C", "\x1b[D", "\r", "\x1b", "\x7f"
PAGE_DOWN = "\x1b[6~"
_LEAVE_SCREEN = "\x1b[?1049l"


def _heed_ctrl_c():
    """A test run in a shell's background ignores it, and its children would too."""
    signal.signal(signal.SIGINT, signal.SIG_DFL)


def _squeezed(text):
    return " ".join(text.split())


class Terminal:
    def __init__(self, arguments, columns=80, lines=24, program=(COMMAND,), **env):
        self.screen = pyte.Screen(columns, lines)
        self.stream = pyte.Stream(self.screen)
        self.raw = ""
        env = os.environ | {"TERM": "xterm-256color", "PYTHONIOENCODING": "utf-8", "SCOREKEEPER": COMMAND} | env
        self.child = pexpect.spawn(
            program[0],
            [*program[1:], *shlex.split(arguments)],
            env=env,
            dimensions=(lines, columns),
            encoding="utf-8",
            preexec_fn=_heed_ctrl_c,
        )
        self.child.delaybeforesend = None
        self.screen.write_process_input = self.child.send  # prompt_toolkit asks where the cursor is

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.child.close(force=True)

    @property
    def text(self):
        """As pyte's `display` gives it, which is slow because it measures every character."""
        rows, across = map(self.screen.buffer.__getitem__, range(self.screen.lines)), range(self.screen.columns)
        return "\n".join("".join([row[column].data for column in across]).rstrip() for row in rows)

    @property
    def scrollback(self):
        """What was printed after the full screen closed."""
        return self.raw.rpartition(_LEAVE_SCREEN)[2]

    def _read(self, timeout=0.03):
        try:
            data = self.child.read_nonblocking(65536, timeout)
        except pexpect.TIMEOUT:
            return False
        self.raw += data
        self.stream.feed(data)
        return True

    def see(self, *texts):
        """Wait until all of these are on the screen, spacing aside, and the drawing has stopped."""
        deadline = time.monotonic() + float(os.environ.get("TERMINAL_WAIT", 60))
        while self._read() or not all(map(_squeezed(self.text).__contains__, map(_squeezed, texts))):
            assert time.monotonic() < deadline, f"{texts} never showed:\n{self.text}"
        return self.text

    def press(self, keys, *texts):
        self.child.send(keys)
        return self.see(*texts) if texts else None

    def click(self, text, *texts):
        y, line = next((y, line) for y, line in enumerate(self.screen.display) if text in line)
        place = f"\x1b[<0;{line.index(text) + 1};{y + 1}"
        return self.press(f"{place}M{place}m", *texts)

    def resize(self, columns, lines):
        self.screen.resize(lines, columns)
        self.child.setwinsize(lines, columns)

    def finish(self, keys=""):
        """The exit code. The keys are pressed again if need be: input() can miss one sent as it starts to wait."""
        try:
            for _ in range(12):
                self.child.send(keys)
                deadline = time.monotonic() + 5
                while time.monotonic() < deadline:
                    self._read()
        except pexpect.EOF:
            self.child.close()
            return self.child.exitstatus
        raise AssertionError(f"It never exited:\n{self.text}")


def pick(menu, label, *texts):
    """Move the pointer to a choice, and take it."""
    lines = menu.see("»", label).splitlines()
    pointer = max(y for y, line in enumerate(lines) if line.startswith(" » "))
    asked = max(y for y in range(pointer) if lines[y].startswith("? "))
    choices = [line for line in lines[asked + 1 :] if line[3:4].strip()]
    wanted = next(index for index, line in enumerate(choices) if line[3:].startswith(label))
    return menu.press(DOWN * ((wanted - choices.index(lines[pointer])) % len(choices)) + ENTER, *texts)
