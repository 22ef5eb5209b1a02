"""The kernels of `play`: one for each open page, and none for long after."""

from datetime import datetime, timedelta, timezone

from jupyter_server.services.kernels.kernelmanager import AsyncMappingKernelManager

# A page that is closed while it loads can't say goodbye, and a waiting class reloads a lot.
_ABANDONED_AFTER = timedelta(minutes=2)


class Kernels(AsyncMappingKernelManager):
    """Jupyter ends idle kernels. This ends those that have no page much sooner."""

    async def cull_kernel_if_idle(self, kernel_id: str) -> None:
        model = self.kernel_model(kernel_id)  # type: ignore[no-untyped-call]
        last_activity = datetime.fromisoformat(model["last_activity"].replace("Z", "+00:00"))
        quiet = datetime.now(timezone.utc) - last_activity
        if not model["connections"] and quiet > _ABANDONED_AFTER:
            await self.shutdown_kernel(kernel_id)  # type: ignore[no-untyped-call]
        else:
            await super().cull_kernel_if_idle(kernel_id)  # type: ignore[no-untyped-call]
