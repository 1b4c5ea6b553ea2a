"""The geometry of a match's win chances: the home side's grow from below, and the away side's from above."""

from dataclasses import dataclass

from matches.computer.position import Forecast


@dataclass(frozen=True, slots=True)
class ChancesChart:
    forecasts: list[Forecast]  # at kick-off, and after each mini-time

    @property
    def home_line(self) -> str:
        return self._line([1 - forecast.win for forecast in self.forecasts])

    @property
    def away_line(self) -> str:
        return self._line([forecast.loss for forecast in self.forecasts])

    @property
    def ticks(self) -> list[tuple[int, str]]:
        return [(number, self._across(number)) for number in range(len(self.forecasts))]

    @property
    def percentages(self) -> list[list[int]]:
        return [[round(100 * chance) for chance in forecast] for forecast in self.forecasts]

    def _across(self, mini_time: int) -> str:
        return f"{100 * mini_time / (len(self.forecasts) - 1):.2f}"

    def _line(self, depths: list[float]) -> str:
        return " ".join(f"{self._across(number)},{100 * depth:.2f}" for number, depth in enumerate(depths))
