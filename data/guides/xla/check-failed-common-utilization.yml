id: check-failed-common-utilization
repo: jax-ml/jax
slug: check-failed-common-utilization
writtenBy: model
errorMessage: "Check failed: common_utilization <= producer_output_utilization"
needs: a GPU and a jaxlib of 2023 or 2024
documentation: >-
  XLA estimates the cost of fusing GPU operations, and a sanity check on two of its estimates
  failed. They can print as the same number, as in `1.4 vs. 1.4`. Nothing is wrong with your values.
  Reports run from 2023 to JAX 0.4.28.
solutions:
  - fix: >-
      Upgrade JAX first. Where that is impossible, a small rewrite can steer the compiler past the
      bug: one user replaced a Python conditional around a power with `jnp.where`.
    install: jax>0.4.28
references:
  - https://github.com/jax-ml/jax/issues/17730
tags: [gpu, xla]
backgroundTag: internal-invariant
