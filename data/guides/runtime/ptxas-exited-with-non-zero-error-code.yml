id: "2830b545354d"
repo: jax-ml/jax
slug: ptxas-exited-with-non-zero-error-code
writtenBy: model
errorMessage: "ptxas exited with non-zero error code {code}, output: {output}"
wordings:
  - "ptxas returned an error during compilation of ptx to sass: {error}"
  - "ptxas {file}, line {line}; fatal : Unsupported .version {needed}; current version is '{supported}'"
errorClass: JaxRuntimeError
needs: an NVIDIA GPU
documentation: >-
  XLA ran NVIDIA's assembler on the code it generated, and the assembler failed; its own words
  follow `output:`. `Unsupported .version` compares PTX language versions, not CUDA versions, and
  means that this `ptxas` is older than XLA assumed. Empty output suggests that it crashed or was
  killed.
triggerScenarios: >-
  A `ptxas` from an older system or conda toolkit is used instead of the one from pip. Otherwise the
  temporary directory is full, or the host ran out of memory on a huge kernel.
solutions:
  - >-
    For `Unsupported .version`, run `which -a ptxas`, take the old toolkit off `PATH`, unset
    `CUDA_HOME` and `CUDA_ROOT`, and upgrade JAX with its CUDA extra.
  - >-
    If the output says that a file could not be opened or written, point `TMPDIR` at a writable disk
    with space.
  - >-
    If there is no output, give the job more host memory, or shrink the program by turning unrolled
    Python loops into `jax.lax.scan`.
references:
  - https://github.com/jax-ml/jax/issues/25344
  - https://github.com/jax-ml/jax/issues/25718
  - https://github.com/jax-ml/jax/issues/6799
tags: [gpu, xla]
backgroundTag: gpu-library-failure
