id: xla-proto-already-exists-in-database
repo: jax-ml/jax
slug: xla-proto-already-exists-in-database
writtenBy: model
errorMessage: "File already exists in database: tensorflow/compiler/xla/{name}.proto"
needs: a faulty conda build of jaxlib
documentation: >-
  Two extension modules registered the same protocol buffer definition with one shared protobuf
  library, which then aborts the process. jaxlib's own wheels keep a private copy for this reason.
  conda-forge's jaxlib 0.3.0 did not, and crashed on `import jax`.
solutions:
  - >-
    Install a later jaxlib from conda-forge, where this was mended in March 2022. Or remove the
    conda packages, and take `jax` and jaxlib from PyPI.
references:
  - https://github.com/jax-ml/jax/issues/9643
  - https://github.com/conda-forge/jaxlib-feedstock/issues/89
tags: [installation]
backgroundTag: version-mismatch
