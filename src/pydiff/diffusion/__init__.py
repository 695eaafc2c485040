"""The method: schedules, forward process, sampler and condition. Arithmetic only."""
