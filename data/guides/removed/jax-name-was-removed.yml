id: "114f78e42416"
repo: jax-ml/jax
slug: jax-name-was-removed
writtenBy: model
errorMessage: "jax.{name} was deprecated in JAX v{old} and removed in JAX v{new}"
wordings:
  - "jax.{name} was removed in JAX v{version}"
errorClass: AttributeError
documentation: >-
  The name no longer works, and JAX has kept a note in its place. The version after "removed in" is
  the first that lacks it, and any text that follows names the successor. A few releases later the
  note is deleted and the same line gives a plain "has no attribute" error.
triggerScenarios: >-
  JAX was upgraded past the removal, often as a side effect of installing something else, while the
  calling code stayed as it was.
solutions:
  - >-
    Switch to the replacement that the message names, checking its arguments, which are not always
    the same.
  - >-
    If the caller is a dependency, look for a release of it that is newer than the JAX version in
    the message.
  - >-
    To get running at once, install a JAX below the removal version, with a matching `jaxlib` and
    GPU plugin. Other libraries may then need holding back as well.
references:
  - https://github.com/patrick-kidger/equinox/issues/1004
tags: [deprecations]
backgroundTag: removed-api
