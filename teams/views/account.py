from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from ftbl.core.refusal_pages import refusals_lead_to
from teams.forms.account import PreferencesForm, TokenForm
from teams.models import Manager
from teams.services import accounts

from .own_pages import needs_account, posted


@refusals_lead_to("account")
@needs_account
def account_page(request: HttpRequest, manager: Manager) -> HttpResponse:
    preferences = PreferencesForm(posted(request, "preferences"), instance=manager)
    token_form = TokenForm(posted(request, "token"))
    if preferences.is_valid():
        accounts.set_preferences(manager, **preferences.cleaned_data)
        messages.success(request, _("Saved."))
        return redirect("account")
    new_token = token_form.is_valid() and accounts.create_token(
        manager, token_form.cleaned_data["token_name"]
    )
    context = {"preferences": preferences, "token_form": token_form, "new_token": new_token}
    return render(request, "teams/account.html", context | {"tokens": manager.api_tokens.order_by("pk")})


@require_POST
@needs_account
def revoke_token(request: HttpRequest, manager: Manager, token_id: int) -> HttpResponse:
    accounts.revoke_token(manager, token_id)
    return redirect("account")
