"""From the marks of several classes to one term. Pure, like `responses`."""
