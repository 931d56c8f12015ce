id: cpu-executable-has-no-thunks
repo: jax-ml/jax
slug: cpu-executable-has-no-thunks
writtenBy: model
errorMessage: "CpuExecutable has no thunks."
errorClass: JaxRuntimeError
needs: JAX 0.7.0
documentation: >-
  XLA's CPU backend runs a program as a sequence of steps that it calls thunks.
  `--xla_cpu_use_thunk_runtime=false` chose the older way, and was widely copied as a workaround for
  slow loops. With JAX 0.7.0 it yields a program that cannot be run.
solutions:
  - cause: >-
      `XLA_FLAGS` contains `--xla_cpu_use_thunk_runtime=false`.
    fix: >-
      Remove that flag. Print `os.environ.get("XLA_FLAGS")` after your imports, since a library may
      have added it. If you depend on the older runtime's speed, stay on a JAX before 0.7.
references:
  - https://github.com/jax-ml/jax/issues/30554
tags: [xla]
backgroundTag: invalid-configuration
