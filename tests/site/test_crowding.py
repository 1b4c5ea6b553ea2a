import asyncio
from concurrent.futures import ThreadPoolExecutor

from ftbl.core.crowding import take_turns


def test_twenty_requests_run_at_once_the_rest_follow_and_the_health_check_never_waits(rf):
    async def crowd():
        inside, may_leave = [], asyncio.Event()

        async def view(request):
            inside.append(request.path)
            if request.path == "/":
                await may_leave.wait()

        ask = take_turns(view)
        waiting = asyncio.gather(*[ask(rf.get("/")) for _ in range(50)])
        await asyncio.create_task(ask(rf.get("/healthz")))
        at_once = inside.count("/")
        may_leave.set()
        await waiting
        return at_once, inside.count("/")

    with ThreadPoolExecutor() as thread:  # Playwright may have a loop on this one
        assert thread.submit(asyncio.run, crowd()).result() == (20, 50)
