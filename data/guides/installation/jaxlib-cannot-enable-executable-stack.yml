id: "135025c42599"
repo: jax-ml/jax
slug: jaxlib-cannot-enable-executable-stack
writtenBy: model
errorMessage: "xla_extension.so: cannot enable executable stack as shared object requires: {reason}"
errorClass: ImportError
needs: an affected jaxlib and glibc 2.41
documentation: >-
  glibc 2.41 and later refuse to load this build of jaxlib, because it is marked as needing an
  executable stack. An environment that used to work can therefore break after a system update.
triggerScenarios: >-
  `jaxlib` 0.5.1, or an affected conda-forge build, on a recent Linux distribution.
solutions:
  - cause: The system's glibc is too new for this build of jaxlib.
    fix: >-
      Upgrade `jax` and jaxlib together, past 0.5.1. If the version is pinned, run it in a container
      with an older glibc, or clear the mark with `execstack -c` on the file named. A reinstall
      undoes the latter.
    install: jaxlib>0.5.1
references:
  - https://github.com/jax-ml/jax/issues/26905
  - https://github.com/conda-forge/jaxlib-feedstock/issues/310
tags: [installation]
backgroundTag: version-mismatch
