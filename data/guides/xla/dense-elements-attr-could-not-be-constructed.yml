id: dense-elements-attr-could-not-be-constructed
repo: jax-ml/jax
slug: dense-elements-attr-could-not-be-constructed
writtenBy: model
errorMessage: "DenseElementsAttr could not be constructed from the given buffer. This may mean that the Python buffer layout does not match that MLIR expected layout and is a bug."
errorClass: ValueError
needs: Windows and a jaxlib of 2022
documentation: >-
  JAX could not turn a NumPy array into a constant of the compiled program. The reports come from
  community builds of jaxlib 0.3.5 and 0.3.7 for Windows, where 0.3.2 still worked.
solutions:
  - cause: >-
      An unofficial Windows build of jaxlib is installed.
    fix: >-
      Replace it with an official `jax` and jaxlib, as PyPI now has Windows wheels for the CPU. For
      an NVIDIA GPU, use WSL2.
    install: jax>=0.4.13
references:
  - https://github.com/jax-ml/jax/issues/10474
  - https://github.com/cloudhan/jax-windows-builder/issues/12
  - https://github.com/jax-ml/jax/blob/cec06d116c05f0d52adfceee3d3b730fdbcb0ce5/docs/installation.md
tags: [installation, xla]
backgroundTag: version-mismatch
