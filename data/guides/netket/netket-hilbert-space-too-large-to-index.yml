id: netket-hilbert-space-too-large-to-index
repo: netket/netket
slug: netket-hilbert-space-too-large-to-index
writtenBy: model
errorMessage: "The hilbert space is too large to be indexed."
wordings:
  - "The hilbert space is not indexable"
errorClass: RuntimeError
documentation: >-
  Exact methods number every basis state with a 32-bit integer. Without a constraint, 31 spins already have too
  many states for that, and memory usually runs out sooner.
triggerScenarios: >-
  A tutorial is scaled up while it still calls `lanczos_ed`, `all_states`, `n_states` or `to_array`, or uses a
  `FullSumState`.
solutions:
  - cause: A method that lists the whole basis is used on a large system.
    fix: >-
      Sample instead, with an `MCState` and a Metropolis sampler, and keep the exact comparison for a small
      lattice. Expectation values then carry a statistical error. `hilbert.is_indexable` tells whether the
      basis can be numbered, and `hilbert.random_state` gives configurations for a test of a model.
    example: |
      import netket as nk

      spins = nk.hilbert.Spin(1 / 2, N=32)
      flip = nk.operator.spin.sigmax(spins, 0)

      def uniform(variables, x):
          return variables["params"]["field"] * x.sum(-1)

      ansatz = dict(apply_fun=uniform, variables={"params": {"field": 0.0}})

      # before
      nk.vqs.FullSumState(spins, **ansatz).expect(flip)

      # after
      state = nk.vqs.MCState(nk.sampler.MetropolisLocal(spins), n_samples=64, **ansatz)
      assert abs(state.expect(flip).mean - 1.0) < 1e-6
backgroundTag: value-out-of-range
