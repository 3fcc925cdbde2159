"""The parts of planted-faults: kernels, their schedules, faults, and the runs that tell two modules apart."""
