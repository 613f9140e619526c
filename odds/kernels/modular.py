"""Exact fractions from passes that use only floating point.

A pass is repeated modulo a few primes, small enough that doubles hold every sum exactly. Given a
multiple of the answer's denominator, the Chinese remainder theorem gives its numerator's low
bits, and the plain floating-point pass gives the high ones.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import cache
from itertools import count
from math import ceil, prod

PRIME_BITS = 45
TRUSTED_FLOAT_BITS = 36

# These witnesses make Miller-Rabin a proof below 3.4e14, which is more than 2**45.
_WITNESSES = (2, 3, 5, 7, 11, 13, 17)


@cache
def prime(index: int) -> int:
    """The primes below 2**45, from the largest down."""
    below = prime(index - 1) if index else 2**PRIME_BITS + 1
    return next(number for number in count(below - 2, -2) if _is_prime(number))


def _is_prime(odd: int) -> bool:
    twos = ((odd - 1) & (1 - odd)).bit_length() - 1
    for witness in _WITNESSES:
        powers = [pow(witness, (odd - 1) >> shift, odd) for shift in range(1, twos + 1)]
        if powers[-1] != 1 and odd - 1 not in powers:
            return False
    return True


def centred(number: int, modulus: int) -> int:
    """The residue nearest to zero."""
    return (number + modulus // 2) % modulus - modulus // 2


@dataclass(frozen=True, slots=True)
class Recovery:
    """Recovers fractions from -1 to 1 whose denominators divide `denominator`.

    >>> recovery, secret = Recovery(3**60), Fraction(7**30, 3**59)
    >>> residues = [7**30 * pow(3**59, -1, p) for p in recovery.primes]
    >>> recovery.fraction(residues, near=float(secret)) == secret
    True
    """

    denominator: int

    @property
    def prime_count(self) -> int:
        """How many modular passes are needed."""
        missing_bits = self.denominator.bit_length() - TRUSTED_FLOAT_BITS + 2
        return max(1, ceil(missing_bits / PRIME_BITS))

    @property
    def primes(self) -> list[int]:
        return [prime(index) for index in range(self.prime_count)]

    def fraction(self, residues: Sequence[float], near: float) -> Fraction:
        """The fraction with these residues, one for each prime, within 2**-36 of `near`."""
        guess = round(Fraction(near) * self.denominator)
        primes = self.primes
        product = prod(primes)
        numerator = self.denominator * sum(
            int(residue) * (product // modulus) * pow(product // modulus, -1, modulus)
            for residue, modulus in zip(residues, primes, strict=True)
        )
        correction = centred(numerator - guess, product)
        if abs(correction) > 1 + (self.denominator >> TRUSTED_FLOAT_BITS):
            raise ArithmeticError("the exact and the floating-point pass disagree")
        return Fraction(guess + correction, self.denominator)


def ratio(numerator: int, denominator: int, modulus: int) -> float:
    """A fraction as a float (`modulus` 0), or as a residue."""
    if modulus:
        return numerator * pow(denominator, -1, modulus) % modulus
    return numerator / denominator


def residue(number: float, modulus: int) -> float:
    """A whole number modulo a prime; with `modulus` 0, a float as it is."""
    return number % modulus if modulus else number
