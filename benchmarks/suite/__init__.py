"""Each benchmark beside its peer. `scripts/benchmark` runs them, and `docs/benchmarks.md` gives the method."""
