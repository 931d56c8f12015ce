id: netket-model-output-has-the-wrong-shape
repo: netket/netket
slug: netket-model-output-has-the-wrong-shape
writtenBy: model
errorMessage: "The output of the model {model} has `shape={shape}`, but `shape={expected}` was expected. This might be because of an hilbert space mismatch or because your model is ill-configured."
wordings:
  - "`shape={expected}` was expected. This might be because of an hilbert space mismatch or because your model is ill-configured."
errorClass: ValueError
documentation: >-
  A NetKet model maps a batch of configurations, of shape `(batch, sites)`, to one log-amplitude each, of shape
  `(batch,)`. Initialization accepts any output, so the sampler is the first to notice.
solutions:
  - cause: The last layer's feature axis is left on the output.
    fix: >-
      Reduce the last axis: `x.squeeze(-1)` after a `Dense(1)`, or `x.sum(-1)` over hidden units. Name the axis,
      since a bare `sum()` also adds up the batch and gives the shape `()`.
    example: |
      import flax.linen as nn
      import netket as nk

      spins = nk.hilbert.Spin(1 / 2, N=2)
      sampler = nk.sampler.MetropolisLocal(spins)
      flip = nk.operator.spin.sigmax(spins, 0)
      dense = nn.Dense(1, kernel_init=nn.initializers.zeros)

      # before
      nk.vqs.MCState(sampler, dense, n_samples=64).expect(flip)

      # after
      model = nn.Sequential((dense, lambda x: x.squeeze(-1)))
      state = nk.vqs.MCState(sampler, model, n_samples=64)
      assert abs(state.expect(flip).mean - 1.0) < 1e-6
references:
  - https://github.com/netket/netket/issues/1003
  - https://github.com/netket/netket/pull/1032
backgroundTag: shape-mismatch
