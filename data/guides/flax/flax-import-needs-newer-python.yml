id: flax-import-needs-newer-python
repo: google/flax
slug: flax-import-needs-newer-python
writtenBy: model
errorMessage: "'type' object is not subscriptable"
errorClass: TypeError
shared: true
documentation: >-
  The installed Flax uses annotations like `type[M]` and `list[int]`, which need Python 3.9. pip
  could install Flax 0.7.3 under Python 3.8 all the same.
needs: an old release
solutions:
  - cause: >-
      This Flax is too new for Python 3.8, and fails on import.
    fix: Move to a newer Python. On Python 3.8, Flax has to go back to a release before 0.7.3.
    install: flax>=0.7.0,<0.7.3
references:
  - https://github.com/google/flax/issues/3329
tags: [installation]
backgroundTag: version-mismatch
