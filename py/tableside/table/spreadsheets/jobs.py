"""Long work that stops often to say how far it has got, so that a page can paint meanwhile."""

from collections.abc import Generator
from typing import TypeAlias, TypeVar

T = TypeVar("T")

Job: TypeAlias = Generator[float, None, T]
"""Yields the share that is done, from 0 to 1, and returns its result."""


def finished(job: Job[T]) -> T:
    try:
        while True:
            next(job)
    except StopIteration as done:
        result: T = done.value
        return result


def spanning(start: float, end: float, job: Job[T]) -> Job[T]:
    """`job` as one stretch of a longer one."""
    try:
        while True:
            yield start + (end - start) * next(job)
    except StopIteration as done:
        result: T = done.value
        return result
