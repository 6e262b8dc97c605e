"""The former home of `spread`, until its last importer has moved to `nekan.processes`."""

from nekan.processes import cores, spread

__all__ = ["cores", "spread"]
