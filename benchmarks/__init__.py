"""The site measured against its targets. Start it with benchmarks/run."""
