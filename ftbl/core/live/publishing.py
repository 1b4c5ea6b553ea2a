import asyncio
import logging
import threading
from functools import cache

from django.conf import settings
from django.db import transaction

from .hub import Hub, channel_layer

logger = logging.getLogger(__name__)


def publish_after_commit(topic: str, payload: object) -> None:
    """Delivery is best effort: listeners catch up from the database on whatever they miss."""
    transaction.on_commit(lambda: _publish(topic, payload), robust=True)


def _publish(topic: str, payload: object) -> None:
    # Layers are not thread-safe and keep a connection for each loop, so every send goes through one loop.
    if Hub.running and Hub.running.loop.is_running():
        asyncio.run_coroutine_threadsafe(_send(topic, payload), Hub.running.loop)
    elif settings.REDIS_URL:
        asyncio.run_coroutine_threadsafe(_send(topic, payload), _publishing_loop())


async def _send(topic: str, payload: object) -> None:
    try:
        await channel_layer().group_send(topic, {"type": "publication", "topic": topic, "payload": payload})
    except Exception as error:
        logger.warning("Could not publish: %s", error, extra={"topic": topic})


@cache
def _publishing_loop() -> asyncio.AbstractEventLoop:
    loop = asyncio.new_event_loop()
    threading.Thread(target=loop.run_forever, name="publisher", daemon=True).start()
    return loop
