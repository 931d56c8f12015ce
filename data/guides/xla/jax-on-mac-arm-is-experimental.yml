id: jax-on-mac-arm-is-experimental
repo: jax-ml/jax
slug: jax-on-mac-arm-is-experimental
writtenBy: model
errorMessage: "JAX on Mac ARM machines is experimental and minimally tested."
errorClass: UserWarning
severity: warning
needs: a Mac and an old JAX release
routine: true
documentation: >-
  Old JAX releases printed this at import on every Mac with Apple silicon. It reports no failure.
  Those Macs are now a supported platform for the CPU, so the warning mostly tells you that your JAX
  is years old.
solutions:
  - fix: >-
      Upgrade JAX, under an ARM build of a recent Python. If a project pins the old release and
      works, ignore the warning.
    install: jax
references:
  - https://github.com/jax-ml/jax/issues/5501
  - https://github.com/conda-forge/jaxlib-feedstock/issues/62
  - https://github.com/jax-ml/jax/blob/cec06d116c05f0d52adfceee3d3b730fdbcb0ce5/docs/installation.md
tags: [installation, cpu]
backgroundTag: unsupported-on-platform
