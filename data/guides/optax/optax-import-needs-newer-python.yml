id: optax-import-needs-newer-python
repo: google-deepmind/optax
slug: optax-import-needs-newer-python
writtenBy: model
errorMessage: "'type' object is not subscriptable"
errorClass: TypeError
needsEvidence: true
needs: Python 3.8
documentation: >-
  Optax 0.1.8 declares support for Python 3.8, but has annotations such as `tuple[float, float]` that
  fail there at import.
solutions:
  - cause: >-
      Optax is imported under Python 3.8.
    fix: >-
      Use Python 3.9 or later, or else the Optax release just before this one.
    sign: >-
      The traceback ends in Optax, on an annotation.
    when: {frames: optax, caller: ["tuple[", "list[", "dict[", "type["], unless: {release: python>=3.9}}
    install: optax>=0.1.7,<0.1.8
references:
  - https://github.com/google-deepmind/optax/issues/690
tags: [installation]
backgroundTag: version-mismatch
