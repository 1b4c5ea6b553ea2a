import os

from channels.routing import ProtocolTypeRouter
from django.core.asgi import get_asgi_application
from django.utils.module_loading import import_string

from ftbl.core.body_limit import with_body_limit

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "ftbl.settings")

# In this order: the sockets import models, which need the set-up that the first line does.
pages = get_asgi_application()
sockets = import_string("ftbl.routing.sockets")

application = ProtocolTypeRouter({"http": with_body_limit(pages), "websocket": sockets})
