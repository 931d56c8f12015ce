id: could-not-get-temp-cubin-file-name
repo: jax-ml/jax
slug: could-not-get-temp-cubin-file-name
writtenBy: model
errorMessage: "couldn't get temp CUBIN file name"
errorClass: JaxRuntimeError
needs: an NVIDIA GPU
documentation: >-
  XLA hands code to `ptxas` through temporary files, and found no unused name for one in any
  temporary folder. The failure has been reported as coming and going between runs, and no single
  cause is established.
solutions:
  - >-
    Point `TMPDIR` at a local folder of this job's own, with free space and write access, before
    starting Python.
  - >-
    If it still happens now and then, rerun, and add your JAX version and file system to the reports
    below.
references:
  - https://github.com/jax-ml/jax/issues/11190
  - https://github.com/jax-ml/jax/issues/35358
tags: [gpu, xla]
backgroundTag: cache-and-files
