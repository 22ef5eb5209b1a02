import asyncio
from datetime import timedelta

from everest_widget._cli.kernels import Kernels


def test_a_kernel_is_ended_early_only_when_it_is_both_quiet_and_without_a_page(tmp_path):
    async def scenario():
        tables = Kernels(connection_dir=str(tmp_path), cull_idle_timeout=1800)
        kernel = await tables.start_kernel()

        async def survives(minutes):
            tables.get_kernel(kernel).last_activity -= timedelta(minutes=minutes)
            await tables.cull_kernel_if_idle(kernel)
            return kernel in tables

        try:
            assert await survives(minutes=1)
            tables.notify_connect(kernel)
            assert await survives(minutes=5)
            tables.notify_disconnect(kernel)
            assert not await survives(minutes=5)
        finally:
            await tables.shutdown_all()

    asyncio.run(scenario())
