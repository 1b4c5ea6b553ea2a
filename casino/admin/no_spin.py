"""The croupier's page. A round is short, so each reason is one button."""

from typing import Any

from django import forms
from django.contrib import admin, messages
from django.db import transaction
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.template.response import TemplateResponse
from django.utils.translation import gettext as _

from casino.models import Round, Table
from casino.services.rounds import call_no_spin
from ftbl.core.refusals import Refused

REASONS = [(reason.value, reason.label) for reason in Round.CROUPIERS_REASONS]


class NoSpinForm(forms.Form):
    round = forms.IntegerField()  # the one that the croupier saw, so that a slow hand voids no other
    reason = forms.TypedChoiceField(choices=REASONS, coerce=Round.NoSpin)


def no_spin_page(table_admin: admin.ModelAdmin[Any], request: HttpRequest, table_id: int) -> HttpResponse:
    current = get_object_or_404(Round.objects.current().select_related("table"), table=table_id)
    if request.method == "POST":
        _call(table_admin, request, current.table)
        return redirect(request.path)
    context = {
        "title": _("No spin at %(table)s") % {"table": current.table},
        "opts": table_admin.opts,
        "round": current,
        "reasons": REASONS,
    }
    return TemplateResponse(
        request, "admin/casino/no_spin.html", table_admin.admin_site.each_context(request) | context
    )


def _call(table_admin: admin.ModelAdmin[Any], request: HttpRequest, table: Table) -> None:
    if not (form := NoSpinForm(request.POST)).is_valid():
        messages.error(request, _("Nothing was called: choose one of the reasons."))
        return
    round_id, reason = form.cleaned_data["round"], form.cleaned_data["reason"]
    done = _("No spin in round %(round)d: %(reason)s.") % {"round": round_id, "reason": reason.label}
    try:
        with transaction.atomic():
            call_no_spin(table.pk, round_id, reason)
            table_admin.log_change(request, table, done)
    except Refused as refusal:
        messages.error(request, refusal.in_words(_))
    else:
        messages.success(request, done)
