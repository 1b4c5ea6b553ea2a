"""Chance that anyone can check: every draw follows from a seed whose hash was public beforehand."""

import hashlib
import hmac
from dataclasses import dataclass, field
from fractions import Fraction
from typing import Protocol

SEED_BYTES = 32


class Chance(Protocol):
    def draw(self, label: str, *context: object) -> Fraction:
        """A number in [0, 1). The same question always gets the same answer."""


@dataclass(frozen=True, slots=True)
class SeededChance:
    seed: bytes = field(repr=False)

    def draw(self, label: str, *context: object) -> Fraction:
        message = "|".join((label, *map(str, context))).encode()
        return Fraction(int.from_bytes(hmac.digest(self.seed, message, "sha256")), 1 << 256)


def commitment_to(seed: bytes) -> str:
    return hashlib.sha256(seed).hexdigest()
