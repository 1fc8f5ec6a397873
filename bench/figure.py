"""What every benchmark takes and gives."""

import subprocess
from dataclasses import dataclass
from pathlib import Path


@dataclass(frozen=True)
class Build:
    folder: Path

    @property
    def nimstep(self) -> Path:
        return self.folder / "nimstep"

    def program(self, name: str) -> Path:
        """The program made from bench/NAME.cpp."""
        return self.folder / "bench" / f"bench_{name}"

    def numbers_from(self, name: str) -> list[float]:
        return [float(word) for word in subprocess.check_output([self.program(name)]).split()]


@dataclass(frozen=True)
class Figure:
    """A measurement, beside a floor from the same run."""

    name: str
    unit: str
    value: float
    floor_name: str
    floor: float
    at_most: float | None = None
    at_least: float | None = None

    def verdict(self) -> str:
        if self.at_most is not None:
            bound, met = f"≤ {self.amount(self.at_most)}", self.value <= self.at_most
        elif self.at_least is not None:
            bound, met = f"≥ {self.amount(self.at_least)}", self.value >= self.at_least
        else:
            return "none"
        return f"{bound}: {'met' if met else 'missed'}"

    def amount(self, number: float) -> str:
        return f"{number:.1f} {self.unit}"

    def row(self) -> str:
        floor = f"{self.amount(self.floor)}, {self.floor_name}"
        ratio = f"{float(f'{self.value / self.floor:.2g}'):g}" if self.floor else ""
        return f"| {self.name} | {self.amount(self.value)} | {floor} | {ratio} | {self.verdict()} |"
