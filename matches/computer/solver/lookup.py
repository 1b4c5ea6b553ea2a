"""The solved tables, and the questions that they answer."""

import json
import os
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from functools import lru_cache
from pathlib import Path
from tempfile import NamedTemporaryFile
from typing import IO

import numpy as np
from numpy.typing import NDArray

from matches.computer.position import Forecast, Position

from . import grid, outlook
from .grid import Floats, Integers
from .menu import choose_menus
from .plans import Odds, Plan
from .values import solve

VALUES, WINS, MENUS = "values.npy", "wins.npy", "menus.json"


class Solver:
    def __init__(
        self, menus: Mapping[int, Sequence[Plan]], values: NDArray[np.uint16], wins: NDArray[np.uint16]
    ) -> None:
        self._menus, self._values, self._wins = menus, values, wins
        odds = {combination: Odds.of(plans) for combination, plans in menus.items()}
        plans, gains = np.max([each.chances.shape for each in odds.values()], axis=0)
        # Padded to one size, so that all of a box's combinations are weighed in one multiplication.
        self._gains = np.zeros((max(menus) + 1, gains), np.int64)
        self._chances = np.zeros((max(menus) + 1, plans, gains))
        for combination, each in odds.items():
            self._gains[combination, : len(each.gains)] = each.gains
            self._chances[combination, : len(each.chances), : len(each.gains)] = each.chances
        self.best_plan = lru_cache(maxsize=8192)(self._best_plan)

    @classmethod
    def build(cls) -> "Solver":
        menus = choose_menus()
        odds = {combination: Odds.of(plans) for combination, plans in menus.items()}
        values = solve(odds)
        return cls(menus, values, outlook.play_out(values, odds))

    @classmethod
    def load(cls, folder: Path) -> "Solver":
        """Mapped and not read, so processes share one copy."""
        stored = json.loads((folder / MENUS).read_bytes())
        menus = {int(combination): [Plan(*plan) for plan in plans] for combination, plans in stored.items()}
        return cls(menus, *[np.asarray(np.load(folder / name, mmap_mode="r")) for name in (VALUES, WINS)])

    def save(self, folder: Path) -> None:
        for name, table in ((VALUES, self._values), (WINS, self._wins)):
            with _whole_or_not_at_all(folder / name) as file:
                np.save(file, table)
        with _whole_or_not_at_all(folder / MENUS) as file:
            file.write(json.dumps(self._menus).encode())

    def _best_plan(self, position: Position, choices: Sequence[int], plans_known: int | None = None) -> Plan:
        rows = np.array(choices)
        after = self._after_the_spin(position, choices, self._gains[rows])
        worth = self._chances[rows, :plans_known] @ after[:, :, None]
        # Rounded, so that among equals the first is taken: the smallest combination, on its plainest plan.
        choice, plan = divmod(int(worth.round(2).argmax()), int(worth.shape[1]))
        return self._menus[choices[choice]][plan]

    def worth(self, position: Position, combination: int, gains: Sequence[int]) -> float:
        """The score to expect from a slip that wins `gains` on the 36 sectors."""
        return float(self._after_the_spin(position, [combination], np.array([gains])).mean()) / grid.CERTAIN

    def forecast(self, own: Position, other: Position) -> Forecast:
        win, loss = self._chance_of_a_win(own), self._chance_of_a_win(other)
        decided = max(win + loss, 1)
        return Forecast(win / decided, 1 - (win + loss) / decided, loss / decided)

    def _after_the_spin(self, position: Position, choices: Sequence[int], gains: Integers) -> Floats:
        points = grid.threat(position.opponent_points / 100, position.opponent_stake, position.to_play)
        below, toward = grid.opponent_steps(points)
        rows = np.array([[grid.row_of(position.left_after(choice))] for choice in choices])
        reached = (position.points + gains) // 100

        def at(lead: int) -> Floats:
            standings = np.minimum(reached + grid.standing_of(lead, 0), len(grid.STANDINGS) - 1)
            blended: Floats = self._values[rows, standings, below : below + 2] @ np.array(
                [1 - toward, toward]
            )
            return blended

        # The tables are for equal ratings. The set pieces to come are worth this part of a goal.
        edge = grid.SET_PIECE_GOAL * (2 * position.weight - 1) * (position.to_play - 1)
        if not edge:
            return at(position.lead)
        return (1 - abs(edge)) * at(position.lead) + abs(edge) * at(position.lead + (1 if edge > 0 else -1))

    def _chance_of_a_win(self, position: Position) -> float:
        place = grid.standing_of(position.lead, position.points // 100), position.opponent_points // 100
        chance = sum(
            part
            * other_part
            * outlook.at_weight(self._wins[outlook.ROWS[own, other], *place].tolist(), position.weight)
            for own, part in outlook.nearest_runs(position.to_play, position.stake)
            for other, other_part in outlook.nearest_runs(position.to_play, position.opponent_stake)
        )
        return min(max(chance / grid.CERTAIN, 0), 1)


@contextmanager
def _whole_or_not_at_all(path: Path) -> Iterator[IO[bytes]]:
    with NamedTemporaryFile(dir=path.parent, delete=False) as file:
        yield file
        file.flush()
        os.fsync(file.fileno())
    Path(file.name).replace(path)
