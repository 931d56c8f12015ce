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
  `ptxas`, NVIDIA's PTX assembler, failed on the code that XLA generated. Its own error message
  follows `output:`. `Unsupported .version` compares PTX language versions, not CUDA versions, and
  means that this `ptxas` is older than XLA assumed. Empty output suggests that it crashed or was
  killed.
triggerScenarios: >-
  A `ptxas` from an older system or conda toolkit is used instead of the one from pip. Otherwise the
  temporary directory is full, or the host ran out of memory on a huge kernel.
solutions:
  - cause: An old `ptxas` from another CUDA toolkit is being used.
    fix: >-
      Run `which -a ptxas`, take the old toolkit off `PATH`, unset `CUDA_HOME` and `CUDA_ROOT`, and
      upgrade JAX with its CUDA extra. If the project pins JAX, as AlphaFold 3 does, put a newer toolkit first on
      `PATH` instead: `.version 8.4` takes CUDA 12.4.
    sign: The output has `Unsupported .version`.
    when: {text: Unsupported .version}
  - cause: >-
      `ptxas` cannot use its temporary files.
    fix: Point `TMPDIR` at a writable disk with space.
    sign: The output says that a file could not be opened or written.
    when: {text: [could not be opened, could not open, No space left]}
  - cause: >-
      `ptxas` was killed for lack of host memory.
    fix: >-
      Give the job more host memory, or shrink the program by turning unrolled Python loops into
      `jax.lax.scan`.
    sign: There is no output after the code.
references:
  - https://github.com/jax-ml/jax/issues/25344
  - https://github.com/jax-ml/jax/issues/25718
  - https://github.com/jax-ml/jax/issues/6799
  - https://github.com/google-deepmind/alphafold3/issues/68
tags: [gpu, xla]
backgroundTag: gpu-library-failure
