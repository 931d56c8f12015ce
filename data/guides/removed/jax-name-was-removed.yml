id: "114f78e42416"
repo: jax-ml/jax
slug: jax-name-was-removed
writtenBy: model
errorMessage: "jax.{name} was deprecated in JAX v{old} and removed in JAX v{new}"
wordings:
  - "jax.{name} was removed in JAX v{version}"
errorClass: AttributeError
documentation: >-
  The code uses a name that JAX has removed, and a note has been kept in its place. The version
  after "removed in" is the first that lacks it, and any text that follows names the successor. A
  few releases later the note is deleted and the same line gives a plain "has no attribute" error.
triggerScenarios: >-
  JAX was upgraded past the removal, often as a side effect of installing something else, while the
  calling code stayed as it was.
solutions:
  - cause: The code was written for a JAX from before the removal.
    fix: >-
      Switch to the replacement that the message names, checking its arguments, which are not always
      the same. If the caller is a dependency, look for a release of it that is newer than the JAX
      version in the message.
references:
  - https://github.com/patrick-kidger/equinox/issues/1004
tags: [deprecations]
backgroundTag: removed-api
