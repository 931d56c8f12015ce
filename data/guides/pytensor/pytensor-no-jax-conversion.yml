id: pytensor-no-jax-conversion
repo: jax-ml/jax
slug: pytensor-no-jax-conversion
writtenBy: model
errorMessage: "No JAX conversion for the given `Op`: {op}"
errorClass: NotImplementedError
needsEvidence: true
needs: PyTensor
documentation: >-
  To run a PyMC model with NumPyro or BlackJAX, PyTensor translates each operation of its graph into JAX. The
  operation named here has no translation. An `Op`'s `perform` method does not count as one.
commonSituations: >-
  A model in PyMC, Bambi or PyMC-Marketing that samples with the default sampler and fails with `nuts_sampler="numpyro"`.
solutions:
  - cause: The `Op` is your own, another package's, or one that your PyTensor does not translate yet.
    fix: >-
      Sample with `nuts_sampler="pymc"` and without `mode="JAX"`, which needs no translation. To stay on JAX, upgrade `pymc`
      if the `Op` is built in. Otherwise rewrite the function with `jax.numpy` and wrap it in `pytensor.wrap_jax`, or register
      a JAX version of the class with `jax_funcify.register(YourOp)` from `pytensor.link.jax.dispatch`.
    sign: PyTensor was translating the graph, and the operation is not `Nonzero`.
    when: {paste: [pytensor, pymc, jax_funcify], unless: {value: op, holds: Nonzero}}
  - cause: The graph asks for the positions of true values, whose number JAX cannot know while compiling.
    fix: >-
      Use the three-argument `pt.where(condition, x, 0)`, which keeps the shape, in place of `pt.where(condition)` or
      `nonzero`. Where the condition involves only data, find the positions with NumPy before building the model.
    sign: The operation is `Nonzero`.
    when: {value: op, holds: Nonzero}
    only: {value: op, holds: Nonzero}
references:
  - https://github.com/pymc-devs/pymc/issues/7088
  - https://github.com/pymc-devs/pymc/issues/6404
  - https://github.com/pymc-devs/pytensor/issues/1062
backgroundTag: unsupported-feature
