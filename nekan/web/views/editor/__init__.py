"""The editor: starting a draft, working on it, and issuing it or correcting a worksheet by it."""
