id: pytensor-nonzero-is-data-dependent
repo: jax-ml/jax
slug: pytensor-nonzero-is-data-dependent
writtenBy: model
errorMessage: "JAX does not support nonzero, its output shape is data-dependent"
errorClass: NotImplementedError
needs: PyTensor
documentation: >-
  PyTensor refuses to translate `nonzero`, or `pt.where` with one argument, into JAX. The length of the result would
  depend on the values, and compiled JAX code has fixed shapes.
solutions:
  - cause: Positions are looked up in order to select some elements.
    fix: >-
      Keep every element and neutralise the unwanted ones, as in `pt.where(x > 0, x, 0).sum()`. A mean must then divide
      by `(x > 0).sum()`. Positions that depend only on observed data can come from `np.nonzero` instead.
references:
  - https://github.com/pymc-devs/pytensor/issues/1062
backgroundTag: concrete-value-required
