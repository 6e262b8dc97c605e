"""Drawing variants and sheets from a spec and a seed."""
