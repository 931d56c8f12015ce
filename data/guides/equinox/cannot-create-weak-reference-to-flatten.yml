id: cannot-create-weak-reference-to-flatten
repo: patrick-kidger/equinox
slug: cannot-create-weak-reference-to-flatten
writtenBy: model
errorMessage: "cannot create weak reference to 'Flatten' object"
errorClass: TypeError
needs: an old release
documentation: >-
  The installed Equinox is too old for this JAX, which rejects a helper object that Equinox passes
  to its own primitives. The error began with JAX 0.7.1.
triggerScenarios: >-
  A Lineax solve, or an implicit Diffrax solver such as `Kvaerno5`, after JAX alone was upgraded.
solutions:
  - cause: Equinox is older than the installed JAX allows.
    fix: Upgrade Equinox to 0.13.1 or later, which has the fix, and restart Python.
    install: equinox>=0.13.1
references:
  - https://github.com/patrick-kidger/diffrax/issues/695
tags: [installation]
backgroundTag: version-mismatch
