id: mjx-import-needs-newer-python
repo: google-deepmind/mujoco
slug: mjx-import-needs-newer-python
writtenBy: model
errorMessage: "'type' object is not subscriptable"
wordings:
  - "'ABCMeta' object is not subscriptable"
errorClass: TypeError
shared: true
needs: Python 3.8
documentation: >-
  The 3.1 releases of MJX declare support for Python 3.8, yet have annotations such as `tuple[...]` that it
  cannot evaluate. Importing Brax fails in the same way, because it imports MJX.
solutions:
  - cause: >-
      MJX is imported under Python 3.8.
    fix: >-
      Create the environment again with a newer Python, and install MJX and Brax there.
    sign: >-
      The traceback goes through MJX while it is imported.
    when: {frames: mujoco/mjx/__init__.py}
references:
  - https://github.com/google-deepmind/mujoco/issues/1370
tags: [simulation]
backgroundTag: version-mismatch
