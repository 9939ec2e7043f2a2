"""Speed and memory, measured. Run each as `python -m benchmarks.NAME`."""
