id: nnx-optimizer-indexes-masked-state
repo: google/flax
slug: nnx-optimizer-indexes-masked-state
writtenBy: model
errorMessage: "tuple indices must be integers or slices, not ellipsis"
errorClass: TypeError
shared: true
package: flax
since: 0.11.0
fixedIn: 0.12.0
when: {frames: flax/nnx/training/optimizer.py, function: _to_opt_state}
documentation: >-
  `nnx.Optimizer` read each entry of the optimizer's state as an array, which fails for the `MaskedNode` that
  `optax.masked`, `optax.partition` and `optax.contrib.muon` put in place of a parameter that they skip.
workaround: >-
  Call `tx.init` and `tx.update` yourself on `nnx.state(model, nnx.Param)`, and write the result back with
  `nnx.update`.
reproduction: |
  import jax
  import optax
  from flax import nnx

  model = nnx.Linear(1, 1, kernel_init=nnx.initializers.ones, rngs=nnx.Rngs(0))
  only_matrices = lambda params: jax.tree.map(lambda p: p.ndim == 2, params)
  tx = optax.masked(optax.sgd(0.5, momentum=0.9), only_matrices)
  optimizer = nnx.Optimizer(model, tx, wrt=nnx.Param)
  optimizer.update(model, nnx.grad(lambda m: m.kernel[0, 0])(model))
  assert model.kernel[0, 0] == 0.5
references:
  - https://github.com/google/flax/issues/4901
tags: [nnx]
backgroundTag: known-bug
