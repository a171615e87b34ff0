"""Certified answers about Simplicial Nim and lattice games, from the `nimcert` program."""

from ._answers import (
    Answer,
    Circuits,
    ComplexInfo,
    LatticeInfo,
    NimRegular,
    PPosition,
    PropertyP,
    Refutation,
    Table,
)
from ._certificate import Certificate, Verdict, Verification, verify
from ._errors import InputError, NimcertError, ProgramNotFound, Undecided, WrongWitness
from ._game import Game
from ._questions import circuits, info, nim_regular, p_position, property_p, refute, stratified, table

__all__ = [
    "Answer",
    "Certificate",
    "Circuits",
    "ComplexInfo",
    "Game",
    "InputError",
    "LatticeInfo",
    "NimRegular",
    "NimcertError",
    "PPosition",
    "ProgramNotFound",
    "PropertyP",
    "Refutation",
    "Table",
    "Undecided",
    "Verdict",
    "Verification",
    "WrongWitness",
    "circuits",
    "info",
    "nim_regular",
    "p_position",
    "property_p",
    "refute",
    "stratified",
    "table",
    "verify",
]
