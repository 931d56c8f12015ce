# The packages that must suit each other, with the libraries of sources.yml that have `names`.
# docs/manual/compatibility.md explains each field.
core: jax
page: releases-do-not-fit

compiled:
  - {package: numpy, name: NumPy, repo: numpy/numpy, names: {since: 1.19.0}}
  - {package: scipy, name: SciPy, repo: scipy/scipy, names: {since: 1.5.0}}
  - package: ml-dtypes
    name: ml_dtypes
    repo: jax-ml/ml_dtypes
    names: {since: 0.1.0, capsBefore: {0.4.0: [numpy<2]}}

plugins:
  - title: CUDA 12
    packages: [jax-cuda12-plugin, jax-cuda12-pjrt]
    extra: cuda12
    bundled: nvidia-cudnn-cu12
    driver: 525
    signs: [xla_cuda12, jax_cuda12_plugin]
  - title: CUDA 13
    packages: [jax-cuda13-plugin, jax-cuda13-pjrt]
    extra: cuda13
    bundled: nvidia-cudnn-cu13
    driver: 580
    signs: [xla_cuda13, jax_cuda13_plugin]
    hints: ["CUDA Version: 13", CUDA 13, "*cu13", "*.so.13"]

optional:
  - package: tensorflow-probability
    title: TensorFlow Probability
    releases: ">=0.20"
    parts: [tensorflow_probability/substrates/jax, tensorflow_probability/python/internal/backend/jax]
    capsBefore: {0.25.0: [numpy<2]}
  - {package: keras, title: Keras, releases: ">=3", parts: keras/src/backend/jax, needs: scipy}
  - package: transformers
    title: Transformers
    releases: ">=4.40,<5" # Its Flax models end there.
    parts: transformers/modeling_flax_utils
    needs: [flax, scipy]

also: [typing-extensions, packaging, six]
beside: [torch, tensorflow, jax-metal, libtpu]
