"""The catalogue of the subject: cells, metrics, concepts, and families of mistakes."""
