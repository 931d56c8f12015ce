id: pytensor-dynamic-slice-length
repo: jax-ml/jax
slug: pytensor-dynamic-slice-length
writtenBy: model
errorMessage: "JAX does not support slicing arrays with a dynamic slice length."
errorClass: NotImplementedError
needs: PyTensor
documentation: >-
  A slice in a PyTensor graph has a symbolic start or stop. It is refused even where the width is fixed, as in a
  minibatch `x[i:i + 25]`.
solutions:
  - cause: A symbolic integer is used as the bound of a slice.
    fix: >-
      Index with a range of constant length: `x[i + pt.arange(25)]`. Keep the whole window inside the array, since it is no
      longer cut short at the end. For a width that really varies, mask the full array with `pt.where`.
references:
  - https://github.com/pymc-devs/pytensor/issues/312
backgroundTag: concrete-value-required
