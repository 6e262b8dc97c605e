"""What a teacher or a student can do to a class, each written once for every interface.

A verb takes a `Store` and typed arguments, and returns a result with `Notice`s. One named
`..._folder` also writes the class folder's files.
"""
