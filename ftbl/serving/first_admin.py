from django.conf import settings

from ftbl.data_dir import stored_secret
from teams.models import Manager

USERNAME = "admin"


def ensure_first_admin() -> str | None:
    """Make an admin if there is none. Returns the generated password for as long as it is unchanged."""
    password_file = settings.FTBL_DATA_DIR / "admin-password"
    if not Manager.objects.filter(is_superuser=True).exists():
        if Manager.objects.filter(username__iexact=USERNAME).exists():
            return None
        password = stored_secret(password_file, 20)
        Manager.objects.create_superuser(USERNAME, password=password)
        return password
    if password_file.exists():
        password = stored_secret(password_file, 20)
        admin = Manager.objects.filter(username=USERNAME).first()
        if admin and admin.check_password(password):
            return password
        password_file.unlink()
    return None
