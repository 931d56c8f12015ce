id: could-not-read-numa-node
repo: jax-ml/jax
slug: could-not-read-numa-node
writtenBy: model
errorMessage: "could not open file to read NUMA node: {path}\nYour kernel may have been built without NUMA support."
wordings:
  - "successful NUMA node read from SysFS had negative value ({value}), but there must be at least one NUMA node"
severity: warning
shared: true
needs: an NVIDIA GPU under WSL
routine: true
documentation: >-
  XLA asks Linux which processor socket the GPU is attached to. WSL and many virtual machines give
  no answer, and XLA carries on without it.
solutions:
  - >-
    Ignore the line, which JAX's maintainers call benign. If `jax.devices()` lists your GPU, it is
    in use, and any failure has another cause further down the log.
references:
  - https://github.com/jax-ml/jax/issues/5361
  - https://github.com/microsoft/WSL/issues/10277
tags: [gpu]
backgroundTag: gpu-library-failure
