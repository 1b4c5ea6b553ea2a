"""What a format makes of a number of teams."""

from dataclasses import dataclass

from ftbl.core.refusals import Refused

from .bracket import rounds_for
from .groups import snake
from .reasons import Reason

FEWEST_TEAMS, MOST_TEAMS = 2, 256
MOST_MATCHES = 4096  # a league of 64, home and away


@dataclass(frozen=True, slots=True)
class Format:
    groups: int = 0  # none makes a cup
    advance: int = 0
    best_next: int = 0
    return_matches: bool = False
    third_place: bool = False

    @property
    def is_league(self) -> bool:
        return (self.groups, self.advance, self.best_next) == (1, 0, 0)


@dataclass(frozen=True, slots=True)
class Outline:
    group_sizes: tuple[int, ...]
    group_rounds: int
    group_matches: int
    knockout_teams: int
    third_place: bool

    @property
    def knockout_rounds(self) -> int:
        return rounds_for(self.knockout_teams)

    @property
    def byes(self) -> int:
        return (1 << self.knockout_rounds) - self.knockout_teams if self.knockout_teams else 0

    @property
    def rounds(self) -> int:
        return self.group_rounds + self.knockout_rounds

    @property
    def matches(self) -> int:
        return self.group_matches + max(self.knockout_teams - 1, 0) + self.third_place


def outline_of(form: Format, teams: int) -> Outline:
    """Refuses an impossible format, with the reason."""
    if teams < FEWEST_TEAMS:
        raise Refused(Reason.TOO_FEW_TEAMS, teams=teams)
    sizes = tuple(map(len, snake(range(teams), form.groups))) if form.groups else ()
    if sizes:
        _check_groups(form, sizes)
    legs = 1 + form.return_matches
    outline = Outline(
        group_sizes=sizes,
        group_rounds=legs * max((size - 1 + size % 2 for size in sizes), default=0),
        group_matches=legs * sum(size * (size - 1) // 2 for size in sizes),
        knockout_teams=form.groups * form.advance + form.best_next if sizes else teams,
        third_place=form.third_place,
    )
    if form.third_place and outline.knockout_teams < 4:
        raise Refused(Reason.NO_THIRD_PLACE)
    if outline.matches > MOST_MATCHES:
        raise Refused(Reason.TOO_MANY_MATCHES, most_matches=MOST_MATCHES)
    return outline


def _check_groups(form: Format, sizes: tuple[int, ...]) -> None:
    with_next = sum(size > form.advance for size in sizes)
    if min(sizes) < 2:
        raise Refused(Reason.GROUP_TOO_SMALL, teams=sum(sizes), groups=form.groups)
    if form.advance > min(sizes):
        raise Refused(Reason.TOO_MANY_ADVANCE, advance=form.advance, smallest=min(sizes))
    if form.best_next > with_next:
        raise Refused(Reason.TOO_MANY_BEST_NEXT, best_next=form.best_next, with_next=with_next)
    if not form.is_league and form.groups * form.advance + form.best_next < 2:
        raise Refused(Reason.TOO_FEW_ADVANCE)
