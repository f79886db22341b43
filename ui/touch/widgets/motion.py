"""Animation. Nothing moves for ever, so that a waiting screen draws no frames."""

from collections.abc import Callable

from msgspec import Struct

from appliance.base.loop import Work


class _Tween(Struct, frozen=True):
    start: float
    seconds: float
    step: Callable[[float], object]
    done: Work | None


class Motion:
    def __init__(self, now: Callable[[], float], pace: float) -> None:
        self._now = now
        self._pace = pace
        self._tweens: dict[object, _Tween] = {}

    @property
    def busy(self) -> bool:
        return bool(self._tweens)

    def run(
        self,
        owner: object,
        seconds: float,
        step: Callable[[float], object],
        done: Work | None = None,
        *,
        paced: bool = True,
    ) -> None:
        """Calls `step` with 0 now, and with 1 at the end. It replaces the owner's last one."""
        self._tweens[owner] = _Tween(
            self._now(), seconds * (self._pace if paced else 1), step, done
        )
        step(0)

    def stop(self, owner: object) -> None:
        self._tweens.pop(owner, None)

    def stop_all(self) -> None:
        self._tweens.clear()

    def advance(self) -> None:
        for owner, tween in list(self._tweens.items()):
            if self._tweens.get(owner) is not tween:
                continue
            elapsed = self._now() - tween.start
            # Taken out first, so that a step that fails does so once and not in every frame.
            del self._tweens[owner]
            if elapsed < tween.seconds:
                tween.step(elapsed / tween.seconds)
                self._tweens.setdefault(owner, tween)
                continue
            tween.step(1)
            if tween.done:
                tween.done()


def between(
    start: tuple[float, float], end: tuple[float, float], share: float
) -> tuple[float, float]:
    return start[0] + (end[0] - start[0]) * share, start[1] + (end[1] - start[1]) * share
