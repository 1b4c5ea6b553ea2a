import asyncio

from django.db import transaction

from .hub import Hub, channel_layer


def publish_after_commit(topic: str, payload: object) -> None:
    """Delivery is best effort: listeners catch up from the database on whatever they miss."""
    transaction.on_commit(lambda: _publish(topic, payload), robust=True)


def _publish(topic: str, payload: object) -> None:
    # The in-memory layer is not thread-safe, so the send moves to the server's loop.
    hub = Hub.running
    if hub and hub.loop.is_running():
        message = {"type": "publication", "topic": topic, "payload": payload}
        asyncio.run_coroutine_threadsafe(channel_layer().group_send(topic, message), hub.loop)
