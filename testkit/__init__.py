"""What the tests and the benchmarks share: a virtual clock, a fake cloud, scripted phones."""
