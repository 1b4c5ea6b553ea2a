from django.contrib.auth.models import AbstractUser
from django.db import models
from django.utils.translation import gettext_lazy as _


class Manager(AbstractUser):
    is_guest = models.BooleanField(
        _("guest"), default=False, help_text=_("Plays without an account, and is known only by a cookie.")
    )
    time_zone = models.CharField(_("time zone"), max_length=64, blank=True)  # empty follows the device
    wants_reminders = models.BooleanField(_("Mail me 15 minutes before a tournament round"), default=False)
    seen_at = models.DateTimeField(null=True, editable=False, db_index=True)

    class Meta:
        verbose_name = _("manager")
        verbose_name_plural = _("managers")


class ApiToken(models.Model):
    """Only its hash is kept, so the token itself is shown once."""

    manager = models.ForeignKey(Manager, models.CASCADE, related_name="api_tokens")
    name = models.CharField(_("name"), max_length=40)
    digest = models.CharField(max_length=64, unique=True)
    created_at = models.DateTimeField(auto_now_add=True)

    def __str__(self) -> str:
        return self.name
