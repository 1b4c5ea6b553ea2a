"""The difference that a rehearsed action made, in words."""

from typing import Any

from django.utils.translation import gettext as _

from tournaments import wording
from tournaments.competition import Competition


def voided_matches(before: Competition, after: Competition) -> dict[int, str]:
    kept = {fixture.match_id for fixture in after.fixtures}
    return {
        fixture.match_id: wording.fixture_with_stage(before.outline, fixture)
        for fixture in before.fixtures
        if fixture.match_id and fixture.match_id not in kept
    }


def changes_between(before: Competition, after: Competition) -> list[str]:
    was, now, changes = before.tournament, after.tournament, []
    if was.status != now.status:
        changes.append(_("The tournament becomes: %(status)s.") % {"status": now.get_status_display()})
    if was.champion != now.champion:
        changes.append(_("The champion becomes: %(team)s.") % {"team": now.champion or _("nobody")})
    staying = {entry.pk for entry in after.entries if not entry.withdrawn}
    leaving = [entry for entry in before.entries if not entry.withdrawn and entry.pk not in staying]
    changes += [_("%(team)s is out of the tournament.") % {"team": entry} for entry in leaving]
    for old, new in zip(before.fixtures, after.fixtures, strict=False):
        stage = wording.stage_name(before.outline, old)
        words = {"stage": stage, "old": wording.fixture_in_words(old), "new": wording.fixture_in_words(new)}
        if words["old"] != words["new"]:
            changes.append(_("%(stage)s: %(old)s becomes %(new)s.") % words)
        elif new.status == "live" and (new.home in leaving or new.away in leaving):
            changes.append(_("%(stage)s: %(old)s is conceded.") % words)
    return changes


def draw_made(before: Competition, after: Competition) -> dict[str, Any]:
    """Empty unless the action made the draw."""
    if before.fixtures or not after.fixtures:
        return {}
    groups = range(after.tournament.groups)
    ties = [fixture for fixture in after.fixtures if fixture.round == 1 and fixture.group is None]
    return {
        "summary": wording.summary(after.tournament, len(after.entries)),
        "groups": [
            (wording.group_name(group, len(groups)), [each for each in after.entries if each.group == group])
            for group in groups
        ],
        "ties": ties,
        "byes": after.entries[: after.outline.byes] if ties else [],
    }
