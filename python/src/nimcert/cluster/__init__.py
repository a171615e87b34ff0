"""A census in shards, on Dask. It needs the extra `nimcert[cluster]`, which is imported only when a census starts."""

from ._driver import census

__all__ = ["census"]
