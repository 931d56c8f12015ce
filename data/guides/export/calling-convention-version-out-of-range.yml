id: "c3b448aa1719"
repo: jax-ml/jax
slug: calling-convention-version-out-of-range
writtenBy: model
errorMessage: "The requested export calling convention version {version} is outside the range of supported versions [{minimum}..{maximum}]"
wordings:
  - "The requested jax_serialization version {version} is outside the range of supported versions [{minimum}..{maximum}]"
errorClass: ValueError
documentation: >-
  The calling convention is the agreement between an exported module and the program that runs it on
  how arguments are passed. Each JAX release can write only the versions in the brackets, and your
  configuration asks for another.
triggerScenarios: >-
  `jax_export_calling_convention_version`, or the environment variable of the same name in capitals,
  was pinned for an old TensorFlow and JAX has since been upgraded.
solutions:
  - >-
    Remove the setting, or choose a version in range.
    `export.minimum_supported_calling_convention_version` is the one that the oldest consumers can
    read.
  - >-
    If the consumer cannot read even that one and cannot be upgraded, export from an older JAX
    release in a separate environment.
exampleFix: |
  import jax
  import jax.numpy as jnp
  from jax import export

  f = jax.jit(lambda x: x + 1)

  # before
  jax.config.update("jax_export_calling_convention_version", 7)
  export.export(f)(1.0)

  # after
  jax.config.update("jax_export_calling_convention_version",
                    export.minimum_supported_calling_convention_version)
  assert export.export(f)(1.0).call(2.0) == 3.0
tags: [export, config]
backgroundTag: export-compatibility
