id: tpu-info-shows-no-metrics
repo: jax-ml/jax
slug: tpu-info-shows-no-metrics
writtenBy: model
title: tpu-info and TPU metric logging do not work with JAX 0.5.1
package: jax
since: 0.5.1
fixedIn: 0.5.2
documentation: >-
  The `libtpu` that JAX 0.5.1 pinned broke the TPU's metric logging, and with it the `tpu-info` command.
workaround: >-
  Keep JAX 0.5.1, and install the latest patch release of its runtime with `pip install -U "libtpu==0.0.10.*"`.
references:
  - https://github.com/jax-ml/jax/commit/bb80a56898f10fc7074fe9633d848c6f5decb4cb
tags: [tpu]
backgroundTag: known-bug
