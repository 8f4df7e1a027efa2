"""Yacht at the table: the keys, and the dice beside the sheet."""

import re
from contextlib import suppress
from itertools import zip_longest

from scorekeeper.core.contract.engine import name_to_play
from scorekeeper.core.contract.moves import Request
from scorekeeper.core.dice import Dice, spell, without
from scorekeeper.core.english import count
from scorekeeper.core.errors import InputError
from scorekeeper.games.yacht.engine import YachtEngine
from scorekeeper.games.yacht.moves import Keep, Throw, Write
from scorekeeper.games.yacht.rules.variants import DICE
from scorekeeper.games.yacht.state import YachtState
from scorekeeper.ui.screen.boards.board import Board, Extras, Keys, Position
from scorekeeper.ui.screen.boards.yacht_sheet import CLICKED_BOX, SheetView
from scorekeeper.ui.screen.drawing import BOLD, DIE_WIDTH, PICKED, Line, Span, draw_dice, plain, width_of
from scorekeeper.ui.text.widths import clip, wrap

_PANEL = 3 * DIE_WIDTH  # at its narrowest, with the dice in two rows
_DIE_KEYS = tuple("12345")


class YachtBoard(Board[YachtState]):
    def __init__(self, position: Position[YachtState]) -> None:
        self._faces: list[int] = []  # as they lie on the screen, where a held die stays put
        self._held = [False] * DICE
        self._picked = ""
        super().__init__(position)

    @property
    def _engine(self) -> YachtEngine:
        return YachtEngine(self.position.info.rules)

    @property
    def _play(self) -> YachtState:
        return self.position.state

    @property
    def _throws_left(self) -> int:
        return self._play.hand.throws_left(self._engine.scoring.rolls)

    def show(self, position: Position[YachtState]) -> None:
        super().show(position)
        hand, self._picked = self._play.hand, ""
        self._sheet = SheetView(self._engine.scoring, self._play, position.to_play)
        if hand.held and sorted(self._holding()) == sorted(hand.held):
            fresh = list(without(hand.dice, hand.held) or ())
            self._faces = [face if held else fresh.pop(0) for face, held in zip(self._faces, self._held, strict=True)]
        else:
            self._faces = list(hand.dice)
            self._held = [
                face in hand.held and self._faces[:at].count(face) < hand.held.count(face)
                for at, face in enumerate(self._faces)
            ]
            self._held = self._held or [False] * DICE

    def _holding(self) -> Dice:
        return tuple(face for face, held in zip(self._faces, self._held, strict=False) if held)

    def keys(self) -> Keys:
        if not self.position.info.virtual:
            return (("33355 fh Enter", "a turn"), ("Arrows", "box"), ("?", "hint"))
        if not self._faces:
            return (("Space", "roll"),)
        rolling = (("Space", "roll"), ("1-5", "hold")) if self._throws_left else ()
        return (*rolling, ("Arrows", "box"), *((("Enter", "score"),) if self._picked else ()), ("?", "hint"))

    def prompt(self) -> str:
        name = name_to_play(self._play)
        if not self.position.info.virtual:
            return f"{name}:"
        if self._picked:
            return f"{name}: Enter, or a click on it, writes {self._picked}."
        if not self._faces:
            return f"{name} to roll."
        return f"{name} to {'hold and roll, or ' if self._throws_left else ''}pick a box."

    def press(self, key: str) -> str | None:
        dice, named = self._preview()
        if key in ("up", "down", "left", "right"):
            self._move(dice, 1 if key in ("down", "right") else -1)
            return ""
        if key.startswith(CLICKED_BOX):
            box = key.removeprefix(CLICKED_BOX)
            if box == self._picked:
                return box
            self._picked = box
            return ""
        if key == "enter" and self._picked and dice and not named:
            return f"{self.typed} {self._picked}"
        if key == "?":
            return "hint" if not self.typed else f"{self.typed}\nhint"
        if key in ("escape", "backspace"):
            self._picked = ""
        if self.position.info.virtual:
            return self._virtual_key(key)
        if len(key) == 1 and (self.typed or key.lower() not in "pu/ "):
            self.typed += key
            return ""
        return None

    def _virtual_key(self, key: str) -> str | None:
        if key == " ":
            changed = sorted(self._holding()) != sorted(self._play.hand.held)
            return f"{Keep.of(self._holding())} {Request.ROLL}" if changed else Request.ROLL
        if key not in _DIE_KEYS:
            return None
        if self._faces and self._throws_left:
            self._held[_DIE_KEYS.index(key)] ^= True
        return ""

    def _move(self, dice: Dice, step: int) -> None:
        offers = self._engine.scoring.offers(dice, self._play.card) if dice else {}
        boxes = [box for box, pay in offers.items() if pay]
        if self._picked in boxes:
            self._picked = boxes[(boxes.index(self._picked) + step) % len(boxes)]
        elif boxes:
            self._picked = boxes[0 if step > 0 else -1]

    def _preview(self) -> tuple[Dice, str]:
        """The dice that the boxes would be paid for, and the box that is named so far, if the line were entered."""
        for text in (self.typed, re.sub(r"\s*[1-6]?[^\W\d][\w -]*$", "", self.typed)) if self.typed else ():
            with suppress(InputError):
                moves = self._engine.read(text, self._play)
                thrown = [move.dice for move in moves if isinstance(move, Throw | Write) and move.dice]
                return thrown[-1] if thrown else self._play.hand.dice, moves[-1].box if moves and isinstance(
                    moves[-1], Write
                ) else ""
        return (() if self.typed[:1].isdigit() else self._play.hand.dice), ""

    def height(self) -> int:
        return max(self._sheet.height, 17)

    def draw(self, width: int, height: int, extras: Extras) -> list[Line]:
        dice, named = self._preview()
        beside = width - self._sheet.narrowest_width(players=6) > _PANEL
        below = [] if beside else self._one_line(dice, width, extras)
        wide = 1 + DICE * DIE_WIDTH if width - self._sheet.comfortable_width > DICE * DIE_WIDTH else 1 + _PANEL
        sheet = self._sheet.draw(width - wide * beside, height - len(below), dice, named or self._picked)
        if not beside:
            return sheet + below
        left = width_of(sheet[0])
        left += min(max(width - left - wide, 0), 2) + 1
        panel = self._panel(dice, width - left, extras)[:height]
        return [
            (*row, Span(" " * (left - width_of(row))), *side) for row, side in zip_longest(sheet, panel, fillvalue=())
        ]

    def _shown_faces(self, dice: Dice) -> list[int]:
        if self.typed[:1].isdigit() or sorted(dice) != sorted(self._faces):
            faces = list(dice) or [int(digit) for digit in re.findall("[1-6]", self.typed)[:DICE]]
        elif (
            not self._faces
            and self.position.steps
            and self.position.steps[-1].move.in_turn
            and not self.position.info.virtual
        ):
            faces = list(self._engine.hand_after(self.position.steps[-1]).dice)  # to check the last entry by
        else:
            faces = self._faces
        return faces + [0] * (DICE - len(faces))

    def _one_line(self, dice: Dice, width: int, extras: Extras) -> list[Line]:
        if extras.ending:
            return plain(line for text in extras.ending[:2] for line in wrap(text, width))
        faces = self._shown_faces(dice)
        spans = [
            Span(f"[{face}]" if held else f" {face or '.'} ", BOLD * held, key if self._faces else " ")
            for face, held, key in zip(faces, self._held, _DIE_KEYS, strict=True)
        ]
        left = f" ({count(self._throws_left, 'throw')} left)" if self._faces else ""
        return [(*spans, Span(left, "", " "))]

    def _panel(self, dice: Dice, width: int, extras: Extras) -> list[Line]:
        seat, play = self.position.to_play, self._play
        if seat is None:
            return plain(line for text in extras.ending for line in wrap(text, width))
        scoring = self._engine.scoring
        lines: list[Line] = [(Span(f" {clip(play.names[seat], width - 9)}'s turn ", PICKED),)]
        lines += plain([f"Round {len(play.card.boxes) + 1} of {len(scoring.boxes)}"])
        lines += self._dice(self._shown_faces(dice), DICE if width >= DICE * DIE_WIDTH else 3)
        if self.position.info.virtual and self._throws_left and extras.bests:
            lines.append((Span(f"[ Roll: {self._throws_left} left ]", BOLD, " "),))
        elif play.hand.dice:
            held = f", {spell(play.hand.held)} held" if play.hand.held and self._throws_left else ""
            lines += plain([f"Throw {play.hand.throws} of {scoring.rolls}{held}"])
        else:
            lines.append(())
        if extras.bests and extras.bests[seat] is not None:
            lines += plain([f"Your best: {extras.bests[seat]}"])
        if extras.tally and extras.tally.games and len(play.names) > 1:
            lines += plain([f"Won {extras.tally.won[seat]}, lost {extras.tally.lost[seat]}"])
        return lines

    def _dice(self, faces: list[int], in_a_row: int) -> list[Line]:
        lines: list[Line] = []
        for start in range(0, DICE, in_a_row):
            row = slice(start, start + in_a_row)
            held, keys = self._held[row], _DIE_KEYS[row]
            lines += draw_dice(faces[row], held, keys if self._faces else [" "] * len(keys))
            if self.position.info.virtual:
                marks = (f"{key} held" if is_held else key for key, is_held in zip(keys, held, strict=True))
                lines.append(
                    tuple(Span(mark.center(DIE_WIDTH), "", key) for mark, key in zip(marks, keys, strict=True))
                )
        return lines
