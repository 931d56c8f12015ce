id: pytensor-random-size-must-be-concrete
repo: jax-ml/jax
slug: pytensor-random-size-must-be-concrete
writtenBy: model
errorMessage: "JAX random variables require concrete values for the `size` parameter of the distributions."
errorClass: NotImplementedError
needs: PyTensor
documentation: >-
  A random variable's `size` is the result of a symbolic calculation, such as `2 * n`. PyTensor can hand JAX a constant
  size or the shape of an array, but not a size that is worked out while the function runs.
solutions:
  - cause: The size is computed from a symbolic value.
    fix: >-
      Give `size` or `shape` as Python integers, or as `x.shape` of an array that already has the wanted shape. In PyMC, if
      it is computed from data or dimensions, sample from `freeze_dims_and_data(model)`, which turns those into constants.
references:
  - https://github.com/pymc-devs/pymc/issues/7286
backgroundTag: concrete-value-required
